; RUN: %llc -O0 %s -o - | FileCheck %s --check-prefix=STATIC
; RUN: %llc -O0 -cpu0-use-small-section %s -o - | FileCheck %s --check-prefix=SMALL
; RUN: %llc -O0 -relocation-model=pic %s -o - | FileCheck %s --check-prefix=PIC

; STATIC:      lui [[R:\$[0-9a-z]+]], %hi(counter)
; STATIC-NEXT: ori [[R]], [[R]], %lo(counter)
; STATIC-NEXT: ld $2, 0([[R]])

; SMALL:       %lo(_gp)
; SMALL:       ld $2, %gp_rel(counter)(
; SMALL:       .section .sdata

; PIC:         mfc0 {{.*}}, $pc
; PIC-NEXT:    %hi(_gp_disp)
; PIC:         ld [[R:\$[0-9a-z]+]], %got(counter)(
; PIC-NEXT:    ld $2, 0([[R]])
@counter = global i32 1

define i32 @read() {
  %value = load i32, ptr @counter
  ret i32 %value
}
