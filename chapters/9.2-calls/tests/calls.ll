; RUN: %llc -O0 %s -o - | FileCheck %s

declare i32 @three(i32, i32, i32)
declare i32 @one(i32)
declare void @takes_struct(ptr byval([100 x i32]))

; CHECK-LABEL: caller:
; CHECK:       st $lr,
; CHECK-DAG:   st {{.*}}, 8({{.*}})
; CHECK-DAG:   addiu $4, $zero, 11
; CHECK-DAG:   addiu $5, $zero, 22
; CHECK:       jsub three
define i32 @caller() {
  %result = call i32 @three(i32 11, i32 22, i32 33)
  ret i32 %result
}

; CHECK-LABEL: in_tail:
; CHECK-NOT:   $lr
; CHECK:       jmp one
define i32 @in_tail(i32 %x) {
  %result = tail call i32 @one(i32 %x)
  ret i32 %result
}

; CHECK-LABEL: by_value:
; CHECK:       bne
; CHECK:       ld $4, 0(
; CHECK:       jsub takes_struct
define void @by_value(ptr %struct) {
  call void @takes_struct(ptr byval([100 x i32]) align 4 %struct)
  ret void
}

; CHECK-LABEL: soft_float:
; CHECK:       jsub __addsf3
define float @soft_float(float %a, float %b) {
  %sum = fadd float %a, %b
  ret float %sum
}
