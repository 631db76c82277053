; RUN: %llc %s -o - | FileCheck %s

@cell = global i32 0

; The conditional move also fills the return's slot.
; CHECK-LABEL: choose:
; CHECK:       ret $lr
; CHECK-NEXT:  mov{{[zn]}} $2,
define i32 @choose() {
  %a = load volatile i32, ptr @cell
  %b = load volatile i32, ptr @cell
  %test = load volatile i32, ptr @cell
  %zero = icmp eq i32 %test, 0
  %result = select i1 %zero, i32 %a, i32 %b
  ret i32 %result
}
