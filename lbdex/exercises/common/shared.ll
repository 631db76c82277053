; The first sum has two users.
@format = constant [7 x i8] c"%d %d\0A\00"

declare i32 @printf(ptr, ...)

define void @report(i32 %a, i32 %b, i32 %c) {
  %first = add i32 %a, %b
  %second = add i32 %first, %c
  call i32 (ptr, ...) @printf(ptr @format, i32 %first, i32 %second)
  ret void
}

define i32 @main() {
  call void @report(i32 10, i32 7, i32 2)
  ret i32 0
}
