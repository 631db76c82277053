/* What the run time's assembly files share. */
#ifndef CPU0_RUNTIME_LIBC_ASSEMBLY_H
#define CPU0_RUNTIME_LIBC_ASSEMBLY_H
// clang-format off

/* Starts a function that takes at most two words, and leaves them in $a0 and
   $a1 under either calling convention. */
.macro function name
  .section .text.\name, "ax", @progbits
  .globl \name
  .type \name, @function
  .p2align 2
\name:
  .cfi_startproc
#ifdef CPU0_STACK_ARGUMENTS
  ld $a0, 0($sp)
  ld $a1, 4($sp)
#endif
.endm

.macro end_function name
  .cfi_endproc
  .size \name, . - \name
.endm

#endif
