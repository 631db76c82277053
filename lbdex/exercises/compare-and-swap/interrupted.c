// A timer's handler adds to the counter too, and no addition may be lost.
#include "check.h"

extern int counter;

TESTED void count(int times) {
  while (times--)
    __atomic_fetch_add(&counter, 1, __ATOMIC_SEQ_CST);
}

#ifdef DRIVER
#define TIMER (*(volatile unsigned *)0xff000010)

int counter, interrupts;

__asm__(".pushsection .text\n"
        ".globl __cpu0_interrupt\n"
        "__cpu0_interrupt:\n"
        "  addiu $sp, $sp, -8\n"
        "  st $2, 0($sp)\n"
        "  st $3, 4($sp)\n"
        ".irp cell, counter, interrupts\n"
        "  la $2, \\cell\n"
        "  ld $3, 0($2)\n"
        "  addiu $3, $3, 1\n"
        "  st $3, 0($2)\n"
        ".endr\n"
        "  ld $2, 0($sp)\n"
        "  ld $3, 4($sp)\n"
        "  addiu $sp, $sp, 8\n"
        "  andi $sw, $sw, 0x1fff\n"
        "  iret\n"
        ".popsection");

int main(void) {
  __asm__ volatile("ori $sw, $sw, 0x200" : : : "memory");
  // With one period, every interrupt might come at the same place in the loop.
  for (int period = 90; period < 110; period++) {
    TIMER = period;
    count(100);
  }
  TIMER = 0;
  SHOW(counter - interrupts);
  SHOW(interrupts > 100);
}
#endif
