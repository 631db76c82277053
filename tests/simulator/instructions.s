# What the conformance images leave out. The expected values come from the
# instruction set's description.

# RUN: cpu0-as %s -o %t.o && cpu0-ld %t.o -o %t
# RUN: cpu0-sim --trace %t 2>&1 | FileCheck %s
# RUN: cpu0-sim --engine=eager %t | FileCheck %s --check-prefix=PRINTS
# RUN: cpu0-as -EL %s -o %t.o && cpu0-ld %t.o -o %t
# RUN: cpu0-sim %t | FileCheck %s --check-prefix=LITTLE

	.globl	_start
_start:
	li	$2, 0x7fffffff
	addiu	$3, $zero, 1
# Overflow sets V, and the software interrupt's pending bits.
# CHECK: add $4, $2, $3 $4 = 0x80000000, $sw = 0x00007c08
	add	$4, $2, $3
# CHECK-NEXT: sub $5, $2, $3 $5 = 0x7ffffffe, $sw = 0x00007c00
	sub	$5, $2, $3
# CHECK-NEXT: sub $5, $4, $3 $5 = 0x7fffffff, $sw = 0x00007c08
	sub	$5, $4, $3
# CHECK-NEXT: addiu $zero, $3, 5{{$}}
	addiu	$zero, $3, 5
# CHECK-NEXT: $3 = 0xffffffff
	addiu	$3, $zero, -1
# CHECK-NEXT: div $4, $3 $lo = 0x80000000, $hi = 0x00000000
	div	$4, $3

	addiu	$2, $zero, -84
	addiu	$3, $zero, 36
# CHECK: gcd $4, $2, $3 $4 = 0x0000000c
	gcd	$4, $2, $3

# CHECK-NEXT: sc $3, 0($sp) $3 = 0x00000000{{$}}
	sc	$3, 0($sp)
	ll	$3, 0($sp)
# CHECK: sc $4, 0($sp) $4 = 0x00000001, [{{.*}}] = 0x0000000c
	sc	$4, 0($sp)

# Writing $pc has no delay slot.
	la	$2, landing
	mtc0	$epc, $2
# CHECK: c0mov $pc, $epc
# CHECK-NEXT: landing:
	c0mov	$pc, $epc
	trap
landing:

# A word prints from its last byte in memory, or not at all if that is zero.
# PRINTS: cba{{$}}
# LITTLE: abcde{{$}}
	lui	$1, 0xff00
	li	$2, 0x61006263
	st	$2, 0($1)
	li	$2, 0x64650000
	st	$2, 0($1)

# The clock counts the instructions before the one that reads it.
# CHECK: ld $3, 8($1) $3 = [[#%#.8x,TIME:]]
# CHECK-NEXT: ld $3, 8($1) $3 = [[#TIME + 1]]
	ld	$3, 8($1)
	ld	$3, 8($1)
	ret	$lr
	addiu	$2, $zero, 0
