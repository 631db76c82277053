; RUN: %llc -force-cpu0-long-branch %s -o - | FileCheck %s

; CHECK:      cmp $sw,
; CHECK-NEXT: jne $sw,
@cell = global i32 0

define void @count_down() {
entry:
  br label %loop
loop:
  %value = load volatile i32, ptr @cell
  %done = icmp eq i32 %value, 0
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
