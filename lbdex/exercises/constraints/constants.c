#include "check.h"

TESTED int with_constants(int a) {
  __asm__("addiu %0, %0, %1" : "+r"(a) : "I"(-5));
  __asm__("ori %0, %0, %1" : "+r"(a) : "K"(0x100));
  __asm__("addu %0, %0, %z1" : "+r"(a) : "J"(0));
  return a;
}

TESTED int upper(void) {
  int a;
  __asm__("lui %0, %1 >> 16" : "=r"(a) : "L"(0x120000));
  return a;
}

#ifdef DRIVER
int main(void) {
  SHOW_HEX(with_constants(8));
  SHOW_HEX(upper());
}
#endif
