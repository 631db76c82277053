#include <stdio.h>

int main(void) {
  register int result __asm__("$2");
  register int a __asm__("$4") = 0x800000ff, b __asm__("$5") = 0;
  __asm__(".4byte 0x63245000" : "=r"(result) : "r"(a), "r"(b));
  printf("ham = %d\n", result);
}
