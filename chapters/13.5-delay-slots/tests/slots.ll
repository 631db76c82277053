; RUN: %llc %s -o - | FileCheck %s

declare void @work()

; CHECK-LABEL: twice:
; CHECK:       bal work
; CHECK-NEXT:  bal work
define void @twice() {
  call void @work()
  call void @work()
  ret void
}

; The branch guards the load, so the load must stay out of its slot.
; CHECK-LABEL: guarded:
; CHECK:       beq $4, $zero,
; CHECK-NEXT:  nop
define void @guarded(ptr %p) {
  %null = icmp eq ptr %p, null
  br i1 %null, label %no, label %yes
yes:
  %next = load ptr, ptr %p
  store ptr %p, ptr %next
  br label %no
no:
  ret void
}

; CHECK-LABEL: harmless:
; CHECK:       beq $4, $zero,
; CHECK-NEXT:  xori
define void @harmless(ptr %p, i32 %x) {
  %null = icmp eq ptr %p, null
  br i1 %null, label %no, label %yes
yes:
  %y = xor i32 %x, 5
  store i32 %y, ptr %p
  br label %no
no:
  ret void
}
