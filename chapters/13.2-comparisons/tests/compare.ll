; RUN: %llc %s -o - | FileCheck %s

; CHECK-LABEL: positive:
; CHECK:       cmp $sw, $4, $zero
; CHECK-NEXT:  jle
define void @positive(i32 %x, ptr %p) {
  %test = icmp sgt i32 %x, 0
  br i1 %test, label %yes, label %no
yes:
  store volatile i32 %x, ptr %p
  br label %no
no:
  ret void
}

; CHECK-LABEL: small:
; CHECK:       sltiu [[R:\$[0-9a-z]+]], $4, 101
; CHECK-NEXT:  {{beq|bne}} [[R]], $zero
define void @small(i32 %x, ptr %p) {
  %test = icmp ule i32 %x, 100
  br i1 %test, label %yes, label %no
yes:
  store volatile i32 %x, ptr %p
  br label %no
no:
  ret void
}
