; RUN: %llc -O0 -filetype=obj %s -o %t.o
; RUN: llvm-readelf -h -x .text %t.o | FileCheck %s --check-prefixes=CHECK,BIG
; RUN: %llc -O0 -filetype=obj -march=cpu0el %s -o %t.o
; RUN: llvm-readelf -h -x .text %t.o | FileCheck %s --check-prefixes=CHECK,LITTLE

; CHECK:  Machine: 3e7
; CHECK:  Flags: 0x500
; BIG:    0920002a 3ce00000 00000000
; LITTLE: 2a002009 0000e03c 00000000
define i32 @answer() {
  ret i32 42
}
