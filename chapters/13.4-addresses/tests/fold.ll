; RUN: %llc %s -o - | FileCheck %s

@table = global [4 x i32] zeroinitializer

; CHECK-LABEL: third:
; CHECK:       lui [[R:\$[0-9a-z]+]], %ha(table+8)
; CHECK:       ld $2, %lo(table+8)([[R]])
define i32 @third() {
  %value = load i32, ptr getelementptr (i32, ptr @table, i32 2)
  ret i32 %value
}

; Two offsets might have different upper halves.
; CHECK-LABEL: two:
; CHECK:       ori {{.*}}, %lo(table)
define void @two(i32 %x) {
  store i32 %x, ptr @table
  store i32 %x, ptr getelementptr (i32, ptr @table, i32 2)
  ret void
}
