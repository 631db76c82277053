# Start-up code for the tests that need no C library: halts with main's result.
  .text
  .globl _start
_start:
  lui $sp, 0x80
  jsub main
  nop
  addiu $3, $zero, -1
  jr $3
  nop
