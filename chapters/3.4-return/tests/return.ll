; RUN: %llc -O0 %s -o - | FileCheck %s

; CHECK-LABEL: answer:
; CHECK:       addiu $2, $zero, 42
; CHECK-NEXT:  ret $lr
; CHECK-NEXT:  nop
define i32 @answer() {
  ret i32 42
}
