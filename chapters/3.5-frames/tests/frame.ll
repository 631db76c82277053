; RUN: %llc -O0 %s -o - | FileCheck %s

; CHECK-LABEL: local:
; CHECK:       addiu $sp, $sp, -8
; CHECK:       lui [[R:\$[0-9a-z]+]], 4660
; CHECK-NEXT:  ori [[R]], [[R]], 22136
; CHECK-NEXT:  st [[R]], 4($sp)
; CHECK:       addiu $sp, $sp, 8
define void @local() {
  %cell = alloca i32
  store volatile i32 u0x12345678, ptr %cell
  ret void
}

; CHECK-LABEL: large:
; CHECK:       lui [[SIZE:\$[0-9a-z]+]], 65534
; CHECK:       addu $sp, $sp, [[SIZE]]
; CHECK:       lui [[FAR:\$[0-9a-z]+]], 1
; CHECK-NEXT:  addu [[FAR]], [[FAR]], $sp
; CHECK-NEXT:  st {{.*}}([[FAR]])
define void @large() {
  %far = alloca i32
  %array = alloca [20000 x i32]
  store volatile i32 1, ptr %far
  ret void
}
