// All that the benchmark programs need in order to run in qemu-riscv32.
#include <stddef.h>

enum { SYS_WRITE = 64, SYS_EXIT = 93 };
int main(void);

static void system_call(long number, long first, const void *second,
                        long third) {
  register long a7 __asm__("a7") = number, a0 __asm__("a0") = first;
  register long a1 __asm__("a1") = (long)second, a2 __asm__("a2") = third;
  __asm__ volatile("ecall" : "+r"(a0) : "r"(a7), "r"(a1), "r"(a2) : "memory");
}

int putchar(int character) {
  char byte = (char)character;
  system_call(SYS_WRITE, 1, &byte, 1);
  return character;
}

void _start(void) { system_call(SYS_EXIT, main(), NULL, 0); }
