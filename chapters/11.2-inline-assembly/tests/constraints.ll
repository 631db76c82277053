; RUN: %llc -O0 %s -o - | FileCheck %s

; CHECK-LABEL: operands:
; CHECK:       addiu $t9, $4, -5
; CHECK:       ori $2, $zero, 15
define i32 @operands(i32 %a, ptr %p) {
  call i32 asm sideeffect "addiu $0, $1, $2", "=c,{$4},I"(i32 %a, i32 -5)
  call void asm sideeffect "ori $$2, ${0:z}, ${1:m}", "J,P,~{$2}"(i32 0, i32 16)
  ret i32 0
}

; CHECK-LABEL: memory:
; CHECK:       st $zero, 8($4)
define void @memory(ptr %p) {
  %field = getelementptr i32, ptr %p, i32 2
  call void asm "st $$zero, $0", "=*R"(ptr elementtype(i32) %field)
  ret void
}

; CHECK-LABEL: product:
; CHECK:       multu $4, $5
; CHECK-DAG:   mfhi $2
; CHECK-DAG:   mflo $3
define i64 @product(i32 %a, i32 %b) {
  %both = call i64 asm "multu $1, $2", "=x,r,r"(i32 %a, i32 %b)
  ret i64 %both
}
