#include "check.h"

TESTED int minutes_and_seconds(void) {
  volatile int time = 754, minute = 60;
  int a = time, b = minute;
  return a / b * 100 + a % b;
}

// The optimiser divides by a constant with the upper word of a product.
TESTED unsigned tenth(void) {
  volatile unsigned a = 123456789;
  return a / 10;
}

#ifdef DRIVER
int main(void) {
  SHOW(minutes_and_seconds());
  SHOW(tenth());
}
#endif
