; RUN: %llc %s -o - | FileCheck %s

; CHECK-LABEL: clear:
; CHECK-NOT:   addiu
; CHECK:       st $zero, 0($4)
define void @clear(ptr %p) {
  store i32 0, ptr %p
  ret void
}
