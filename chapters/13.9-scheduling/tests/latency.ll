; RUN: %llc %s -o - | FileCheck %s

; Something comes between the load and its use.
; CHECK-LABEL: overlap:
; CHECK:       ld [[R:\$[0-9a-z]+]], 0($4)
; CHECK-NEXT:  xori
; CHECK-NEXT:  mul {{.*}}[[R]]
define i32 @overlap(ptr %p, i32 %x) {
  %loaded = load i32, ptr %p
  %square = mul i32 %loaded, %loaded
  %other = xor i32 %x, 5
  %result = sub i32 %square, %other
  ret i32 %result
}
