; RUN: %llc -O0 -relocation-model=pic %s -o - | FileCheck %s

declare void @use(ptr)
declare i32 @llvm.cpu0.gcd(i32, i32)

; CHECK-LABEL: variadic:
; CHECK:       st $5,
; CHECK:       ld $t9, %call16(use)(
; CHECK:       jalr $t9
define void @variadic(i32 %count, ...) {
  %list = alloca ptr
  call void @llvm.va_start(ptr %list)
  call void @use(ptr %list)
  ret void
}

; CHECK-LABEL: growing:
; CHECK:       addiu $fp, $sp, [[#SIZE:]]
; CHECK:       addiu $sp, $fp, -[[#SIZE]]
define void @growing(i32 %size) {
  %bytes = alloca i8, i32 %size
  call void @use(ptr %bytes)
  ret void
}

; CHECK-LABEL: common_divisor:
; CHECK:       gcd $2, $4, $5
define i32 @common_divisor(i32 %a, i32 %b) {
  %result = call i32 @llvm.cpu0.gcd(i32 %a, i32 %b)
  ret i32 %result
}
