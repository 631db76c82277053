#include "check.h"

TESTED int subtract(int a, int b) {
  __asm__("subu %0, %1, %2" : "=r"(a) : "r"(a), "r"(b));
  return a;
}

TESTED int through_t9(int a) {
  __asm__("addu %0, $t9, $t9" : "=r"(a) : "c"(a));
  return a;
}

#ifdef DRIVER
int main(void) {
  SHOW(subtract(50, 8));
  SHOW(through_t9(21));
}
#endif
