/* Saves and restores a Cpu0Registers (Cursor.cpp): register N is at 4 * N, and
   the PC at 64. Only the registers that survive a call matter, and the two that
   carry an exception to its landing pad. */
#include "../libc/assembly.h"

function __unw_getcontext
  st    $s0, 36($a0)
  st    $s1, 40($a0)
  st    $fp, 48($a0)
  st    $sp, 52($a0)
  st    $lr, 56($a0)
  st    $lr, 64($a0)
  ret   $lr
  move  $v0, $zero
end_function __unw_getcontext

/* The context lies on the stack that is being given up, where an interrupt may
   overwrite it, so $sp is loaded last. */
function __cpu0_restore_context
  move  $at, $a0
  ld    $a0, 16($at)
  ld    $a1, 20($at)
  ld    $s0, 36($at)
  ld    $s1, 40($at)
  ld    $fp, 48($at)
  ld    $lr, 56($at)
  ld    $t9, 64($at)
  jr    $t9
  ld    $sp, 52($at)
end_function __cpu0_restore_context
