; RUN: %llc %s -o - | FileCheck %s

; CHECK-LABEL: total:
; CHECK-NOT:   andi
; CHECK:       ret
define i32 @total(ptr %text) {
entry:
  %first = load i8, ptr %text
  br label %loop
loop:
  %byte = phi i8 [ %first, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %new, %loop ]
  %value = zext i8 %byte to i32
  %new = add i32 %sum, %value
  %place = getelementptr i8, ptr %text, i32 %new
  %next = load i8, ptr %place
  %done = icmp ugt i32 %new, 100
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %new
}
