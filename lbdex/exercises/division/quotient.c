#include "check.h"

TESTED int quotient(void) {
  volatile int a = -100, b = 7;
  return a / b;
}

TESTED unsigned unsigned_quotient(void) {
  volatile unsigned a = 4000000000, b = 7;
  return a / b;
}

#ifdef DRIVER
int main(void) {
  SHOW(quotient());
  SHOW(unsigned_quotient());
}
#endif
