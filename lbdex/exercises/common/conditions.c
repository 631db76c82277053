#include "check.h"

extern volatile int values[6];
extern volatile unsigned taken;

// Each condition sets its own bit. A volatile store needs a real branch.
#define IF(bit, condition)                                                     \
  if (condition)                                                               \
  taken |= 1 << bit

TESTED unsigned every_condition(void) {
  unsigned hash = 0;
  for (int i = 0; i != 3600; i++) {
    int a = values[i % 6], b = values[i / 6 % 6];
    unsigned x = a, y = b;
    taken = 0;
    IF(0, a == b);
    IF(1, a != values[i / 6 % 6]);
    IF(2, a < b);
    IF(3, a <= b);
    IF(4, a > values[i / 6 % 6]);
    IF(5, a >= values[i / 6 % 6]);
    IF(6, x < y);
    IF(7, x <= y);
    IF(8, x > (unsigned)values[i / 6 % 6]);
    IF(9, x >= (unsigned)values[i / 6 % 6]);
    hash = hash * 33 + taken;
  }
  return hash;
}

#ifdef DRIVER
volatile int values[6] = {0, 1, -1, 7, 0x7fffffff, -0x7fffffff - 1};
volatile unsigned taken;

int main(void) { SHOW(every_condition()); }
#endif
