; RUN: %llc -mcpu=cpu032II %s -o - | FileCheck %s --check-prefix=II
; RUN: %llc -mcpu=cpu032I %s -o - | FileCheck %s --check-prefix=I

; II:     sltu $2,
; I:      cmpu $sw,
; I-NEXT: andi $2, $sw, 1
define i32 @below() {
  %cell = alloca i32
  %a = load volatile i32, ptr %cell
  %b = load volatile i32, ptr %cell
  %less = icmp ult i32 %a, %b
  %result = zext i1 %less to i32
  ret i32 %result
}
