; RUN: %llc %s -o - | FileCheck %s

declare void @work()

; CHECK-LABEL: early:
; CHECK-NOT:   $sp
; CHECK:       {{beq|bne}} $4, $zero,
; CHECK:       addiu $sp, $sp, -16
; CHECK:       .cfi_def_cfa_offset 0
; CHECK-NEXT:  .cfi_restore $lr
define void @early(i32 %x) {
  %skip = icmp eq i32 %x, 0
  br i1 %skip, label %exit, label %busy
busy:
  call void @work()
  br label %exit
exit:
  ret void
}
