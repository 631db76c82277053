; RUN: %llc %s -o - | FileCheck %s

; CHECK-LABEL: private:
; CHECK-NOT:   $sp
; CHECK:       subu $2, $2, $3
define internal fastcc i32 @private(i32 %a, i32 %b, i32 %c, i32 %d) {
  %result = sub i32 %c, %d
  ret i32 %result
}

; %kept stays where it is, since the callee leaves $5 alone.
; CHECK-LABEL: caller:
; CHECK:       private
; CHECK:       addu $2, $2, $5
define i32 @caller(i32 %x, i32 %kept) {
  %result = call fastcc i32 @private(i32 poison, i32 poison, i32 %x, i32 1)
  %sum = add i32 %result, %kept
  ret i32 %sum
}
