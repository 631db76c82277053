#include <stdio.h>

int main(void) {
  int result;
  __asm__("ham %0, %1, %2" : "=r"(result) : "r"(0x800000f0), "r"(0x0f));
  printf("ham = %d\n", result);
}
