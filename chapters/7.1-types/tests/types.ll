; RUN: %llc -O0 %s -o - | FileCheck %s

@byte = global i8 0
@half = global i16 0
@wide = global i64 0

; CHECK-LABEL: widen:
; CHECK:       lb [[R:\$[0-9a-z]+]],
; CHECK:       sh [[R]],
define void @widen() {
  %narrow = load i8, ptr @byte
  %value = sext i8 %narrow to i16
  store i16 %value, ptr @half
  ret void
}

; A sum has carried if it is below what was added.
; CHECK-LABEL: carry:
; CHECK:       addiu {{.*}}, 5
; CHECK:       sltu
; CHECK:       addu
define i64 @carry() {
  %value = load i64, ptr @wide
  %sum = add i64 %value, 5
  ret i64 %sum
}
