; RUN: %llc -mcpu=cpu032II %s -o - | FileCheck %s --check-prefixes=CHECK,II
; RUN: %llc -mcpu=cpu032I %s -o - | FileCheck %s --check-prefixes=CHECK,I

; CHECK:  [[LOOP:\$BB0_[0-9]]]:
; II:     bne {{.*}}, [[LOOP]]
; I:      cmp $sw,
; I-NEXT: jne $sw, [[LOOP]]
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
