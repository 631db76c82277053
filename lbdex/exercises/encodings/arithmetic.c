#include "check.h"

TESTED int difference(void) {
  volatile int a = 50, b = 8;
  return a - b;
}

TESTED int quotient(void) {
  volatile int a = 1000, b = -7;
  return a / b;
}

#ifdef DRIVER
int main(void) {
  SHOW(difference());
  SHOW(quotient());
}
#endif
