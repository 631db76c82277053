#include "check.h"

TESTED unsigned shifts(void) {
  volatile unsigned a = 0x87654321, amount = 5;
  return (a << 17) ^ (a >> amount) ^ ((int)a >> 31);
}

TESTED int comparisons(void) {
  volatile int a = -3, b = 4;
  return (a < b) + 2 * (b < a) + 4 * (a < -2) + 8 * ((a & 0xfffe) == 0xfffc);
}

#ifdef DRIVER
int main(void) {
  SHOW_HEX(shifts());
  SHOW(comparisons());
}
#endif
