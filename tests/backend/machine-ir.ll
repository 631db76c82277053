; Code generation can stop, be edited, and go on or run a single pass.
;
; RUN: cpu0-llc -stop-before=cpu0-fold-addresses %s -o %t.mir
; RUN: FileCheck %s --check-prefix=BEFORE < %t.mir
; RUN: cpu0-llc -run-pass=cpu0-fold-addresses -verify-machineinstrs %t.mir -o - \
; RUN:   | FileCheck %s --check-prefix=AFTER
;
; RUN: cpu0-llc -stop-after=finalize-isel %s -o %t.mir
; RUN: cpu0-llc -start-after=finalize-isel %t.mir -o - | FileCheck %s

; BEFORE: ORI {{.*}}target-flags(lo) @counter
; AFTER:  LUI target-flags(ha) @counter
; CHECK:  ld $2, %lo(counter)($2)

@counter = global i32 0

define i32 @read() {
  %value = load i32, ptr @counter
  ret i32 %value
}
