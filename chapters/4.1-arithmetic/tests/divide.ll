; RUN: %llc %s -o - | FileCheck %s
; RUN: %llc -cpu0-enable-overflow %s -o - | FileCheck %s --check-prefix=OVERFLOW

; One div gives both results.
; CHECK-LABEL: both:
; CHECK:       div
; CHECK-NEXT:  mflo
; CHECK-NEXT:  mfhi
; CHECK-NOT:   div
; CHECK:       subu $2,
; OVERFLOW:    sub $2,
define i32 @both() {
  %cell = alloca i32
  %a = load volatile i32, ptr %cell
  %b = load volatile i32, ptr %cell
  %quotient = sdiv i32 %a, %b
  %remainder = srem i32 %a, %b
  %result = sub i32 %quotient, %remainder
  ret i32 %result
}
