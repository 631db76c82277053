; The module gets its data layout from the target machine.
; RUN: %llc -stop-after=codegenprepare %s -o - | FileCheck %s -DORDER=E
; RUN: %llc -stop-after=codegenprepare -march=cpu0el %s -o - | FileCheck %s -DORDER=e

; CHECK: target datalayout = "[[ORDER]]-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
@wide = global i64 1
