; RUN: %llc -O0 %s -o - | FileCheck %s --check-prefixes=CHECK,REGISTERS
; RUN: %llc -O0 -cpu0-s32-calls %s -o - | FileCheck %s --check-prefixes=CHECK,STACK

; CHECK-LABEL: second:
; REGISTERS:   move $2, $5
; STACK:       ld $2, 4($sp)
define i32 @second(i32 %a, i32 %b) {
  ret i32 %b
}

; A long long starts at a multiple of 8, so it skips $5.
; CHECK-LABEL: wide:
; CHECK-DAG:   ld $2, 8($sp)
; CHECK-DAG:   ld $3, 12($sp)
define i64 @wide(i32 %a, i64 %b) {
  ret i64 %b
}
