; RUN: %llc %s -o - | FileCheck %s

; No index is left to add to the pointer.
; CHECK:      {{^}}$BB0_1:
; CHECK:      lbu {{.*}}, 0([[P:\$[0-9a-z]+]])
; CHECK-NEXT: addiu [[P]], [[P]], 1
; CHECK-NEXT: bne [[P]],
define i32 @sum(ptr %array, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %total = phi i32 [ 0, %entry ], [ %new, %loop ]
  %element = getelementptr inbounds i8, ptr %array, i32 %i
  %byte = load i8, ptr %element
  %value = zext i8 %byte to i32
  %new = add i32 %total, %value
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %count
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %new
}
