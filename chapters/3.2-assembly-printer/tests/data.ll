; RUN: %llc %s -o - | FileCheck %s

; CHECK:      answer:
; CHECK-NEXT: .4byte 42
@answer = global i32 42

; CHECK:      $greeting:
; CHECK-NEXT: .asciz "hi"
@greeting = private constant [3 x i8] c"hi\00"
