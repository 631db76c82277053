@format = constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)

define i32 @sum(i32 %a, i32 %b, i32 %c) {
  %first = add i32 %a, %b
  %second = add i32 %first, %c
  ret i32 %second
}

define i32 @main() {
  %result = call i32 @sum(i32 4, i32 5, i32 3)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}
