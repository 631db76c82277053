; RUN: %llc -O0 -relocation-model=pic %s -o - | FileCheck %s

@general = external thread_local global i32
@in_library = internal thread_local(localdynamic) global i32 0
@at_start = external thread_local(initialexec) global i32
@in_program = thread_local(localexec) global i32 0

; CHECK-LABEL: models:
; CHECK-DAG:   %tlsgd(general)
; CHECK-DAG:   %tlsldm(in_library)
; CHECK-DAG:   %dtp_lo(in_library)
; CHECK-DAG:   %gottprel(at_start)
; CHECK-DAG:   %tp_lo(in_program)
define void @models() {
  store i32 1, ptr @general
  store i32 2, ptr @in_library
  store i32 3, ptr @at_start
  store i32 4, ptr @in_program
  ret void
}

; CHECK-LABEL: increment:
; CHECK:       ll
; CHECK:       sc
define i32 @increment(ptr %p) {
  %old = atomicrmw add ptr %p, i32 1 seq_cst
  ret i32 %old
}
