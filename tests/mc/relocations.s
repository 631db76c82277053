# Stock llvm-readobj has no names for our relocations, but prints their numbers.
# RUN: cpu0-as %s -o %t.o
# RUN: llvm-readobj -h -r --expand-relocs %t.o | grep -E 'Machine|Flags|Type: Unk|Symbol|Addend' \
# RUN:   | tr -d '\n' | FileCheck %s

.option pic
# CHECK: Machine: 0x3E7 Flags [ (0x502)

jsub x
# CHECK-SAME: (13) Symbol: x {{[^A]*}} Addend: 0xFFFFFFFC
lui $2, %hi(x + 8)
# CHECK-SAME: (5) Symbol: x {{[^A]*}} Addend: 0x8
beq $2, $3, x
# CHECK-SAME: (10) Symbol: x {{[^A]*}} Addend: 0xFFFFFFFC
$local: ld $2, %got($local)($gp)
# CHECK-SAME: (9) Symbol: $local
ld $2, %gp_rel(x)($gp)
# CHECK-SAME: (7)
addiu $4, $gp, %tlsgd(t)
# CHECK-SAME: (42)
.gpword x
# CHECK-SAME: (12)
.4byte x - .
# CHECK-SAME: (130)
.2byte x
# CHECK-SAME: (129)
