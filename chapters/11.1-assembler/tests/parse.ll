; RUN: %llc %s -o - | FileCheck %s

; CHECK:      lui $2, 4660
; CHECK-NEXT: ori $2, $2, 22136
module asm "li $v0, 0x12345678"

; CHECK-NEXT: ld $4, %lo(x+4)($sp)
module asm "LD $A0, %lo(x + 4)($13)"

; CHECK-NEXT: jmp -4
module asm "jmp -4"
