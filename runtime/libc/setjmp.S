/* A call keeps only five registers, so they are all that a jmp_buf holds. */
#include "assembly.h"

function setjmp
  st    $s0, 0($a0)
  st    $s1, 4($a0)
  st    $fp, 8($a0)
  st    $sp, 12($a0)
  st    $lr, 16($a0)
  ret   $lr
  move  $v0, $zero
end_function setjmp

function longjmp
  ld    $s0, 0($a0)
  ld    $s1, 4($a0)
  ld    $fp, 8($a0)
  ld    $sp, 12($a0)
  ld    $lr, 16($a0)
  addiu $v0, $zero, 1
  ret   $lr
  movn  $v0, $a1, $a1 /* setjmp must not return 0 a second time. */
end_function longjmp
