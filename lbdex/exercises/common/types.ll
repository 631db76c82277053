; Adds of other widths, an fadd, and a sum that spans two blocks.
@format = constant [15 x i8] c"%lld %d %d %d\0A\00"

declare i32 @printf(ptr, ...)

define void @report(i64 %wide, i8 %narrow, float %real, i32 %word) {
entry:
  %wide1 = add i64 %wide, 5000000000
  %wide2 = add i64 %wide1, 3
  %narrow1 = add i8 %narrow, 100
  %narrow2 = sext i8 %narrow1 to i32
  %real1 = fadd float %real, 2.0
  %real2 = fptosi float %real1 to i32
  %word1 = add i32 %word, 6
  %word2 = sub i32 %word1, 1
  %word3 = add i32 %word2, 9
  br label %next

next:
  %word4 = add i32 %word3, %word
  call i32 (ptr, ...) @printf(ptr @format, i64 %wide2, i32 %narrow2, i32 %real2, i32 %word4)
  ret void
}

define i32 @main() {
  call void @report(i64 7, i8 50, float 1.5, i32 20)
  ret i32 0
}
