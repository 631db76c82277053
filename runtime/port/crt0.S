// The vectors, the boot block, and the way from reset to main and back.
//
// It uses only what cpu032I has, and suits both calling conventions by passing
// each argument in its register and on the stack.

// Puts a symbol's address in a register.
.macro address register, symbol
#ifdef __PIC__
  mfc0 $t9, $pc
  .cpload $t9
  ld \register, %got(\symbol)($gp)
#else
  la \register, \symbol
#endif
.endm

// The textbook's PIC code finds GP from its own address in $t9.
.macro call function
  address $t9, \function
  jalr $t9
  st $a0, 0($sp)
.endm

  .section .vectors, "ax", @progbits
  jmp _start           // 0: reset
  jmp halt_on_error    // 4: error
  jmp __cpu0_interrupt // 8: interrupt

// struct Cpu0BootBlock, of ports.h.
  .section .data.boot, "aw", @progbits
  .p2align 2
  .globl __cpu0_boot
  .type __cpu0_boot, @object
__cpu0_boot:
  .4byte 0xc0b007ed    // 0: Magic
  .4byte 0             // 4: Hosted
  .4byte 0xfffff8      // 8: StackTop, clear of RAM's unusable last bytes
  .4byte 0, no_strings // 12: ArgumentCount, Arguments
  .4byte 0, 0          // 20: BufferedStart, BufferedEnd
  .size __cpu0_boot, . - __cpu0_boot
no_strings:
  .4byte 0

  .text
  .p2align 2
  .globl _start
  .type _start, @function
_start:
  address $s0, __cpu0_boot
  ld $sp, 8($s0)
  ld $v0, 4($s0)
  cmp $sw, $v0, $zero
  jne $sw, $bss_is_clear
  addiu $sp, $sp, -16 // Room for main's arguments.

  address $v0, __bss_start
  address $v1, _end
$clear_word:
  st $zero, 0($v0)
  cmpu $sw, $v0, $v1
  jlt $sw, $clear_word
  addiu $v0, $v0, 4

$bss_is_clear:
  call __libc_init_array
  ld $a0, 12($s0)
  ld $a1, 16($s0)
  st $a1, 4($sp)
  addiu $v0, $s0, no_strings - __cpu0_boot // The environment is empty.
  st $v0, 8($sp)
  call main
  move $a0, $v0
  call exit
  .size _start, . - _start

// The machine halts at a negative address, with the status in $v0.
  .type halt_on_error, @function
halt_on_error:
  addiu $v1, $zero, -1
  jr $v1
  addiu $v0, $zero, 125
  .size halt_on_error, . - halt_on_error

// A program that turns interrupts on must define this. The default cannot
// return from one, since the reference core has no iret.
  .weak __cpu0_interrupt
  .set __cpu0_interrupt, halt_on_error
