; There is no return yet, so the function just stops.
; RUN: %llc %s -o - | FileCheck %s

; CHECK-LABEL: follow:
; CHECK:       addiu [[CELL:\$[0-9a-z]+]], $zero, 256
; CHECK:       ld [[POINTER:\$[0-9a-z]+]], 0([[CELL]])
; CHECK:       st {{.*}}, 8([[POINTER]])
define void @follow() {
  %pointer = load volatile ptr, ptr inttoptr (i32 256 to ptr)
  %field = getelementptr i32, ptr %pointer, i32 2
  store volatile i32 -7, ptr %field
  unreachable
}
