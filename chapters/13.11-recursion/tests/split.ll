; RUN: %llc %s -o - | FileCheck %s

; CHECK-LABEL: depth.body:
; CHECK:       beq
; CHECK:       {{jsub|bal}} depth.body
; CHECK-LABEL: depth:
; CHECK-NOT:   $sp
; CHECK:       jmp depth.body
define dso_local i32 @depth(ptr %node) {
entry:
  %leaf = icmp eq ptr %node, null
  br i1 %leaf, label %exit, label %deeper
deeper:
  %child = load ptr, ptr %node
  %below = call i32 @depth(ptr %child)
  %more = add i32 %below, 1
  br label %exit
exit:
  %result = phi i32 [ 0, %entry ], [ %more, %deeper ]
  ret i32 %result
}
