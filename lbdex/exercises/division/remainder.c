#include "check.h"

TESTED int left_over(void) {
  volatile int a = -100, b = 7;
  return a % b;
}

TESTED unsigned unsigned_left_over(void) {
  volatile unsigned a = 4000000000, b = 7;
  return a % b;
}

#ifdef DRIVER
int main(void) {
  SHOW(left_over());
  SHOW(unsigned_left_over());
}
#endif
