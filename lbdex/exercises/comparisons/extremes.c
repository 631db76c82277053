#include "check.h"

#define ALL(a, b) ((a < b) + 2 * (a > b) + 4 * (a <= b) + 8 * (a >= b))
#define COMPARE(name, type, low, high)                                         \
  TESTED int name(void) {                                                      \
    volatile type x = low, y = high;                                           \
    return ALL(x, y) + 16 * ALL(y, x) + 256 * ALL(x, x) + 4096 * ALL(y, y);    \
  }

COMPARE(signed_ends, int, -0x7fffffff - 1, 0x7fffffff)
COMPARE(unsigned_ends, unsigned, 0, 0xffffffff)
COMPARE(unsigned_middle, unsigned, 0x7fffffff, 0x80000000)

#ifdef DRIVER
int main(void) {
  SHOW_HEX(signed_ends());
  SHOW_HEX(unsigned_ends());
  SHOW_HEX(unsigned_middle());
}
#endif
