#include "check.h"

// The digits say whether it holds for 1 and 2, for 2 and 2, and for 3 and 2.
#define COMPARE(name, op)                                                      \
  TESTED int name(void) {                                                      \
    volatile int one = 1, two = 2, three = 3;                                  \
    return 1000 + 100 * (one op two) + 10 * (two op two) + (three op two);     \
  }

COMPARE(less, <)
COMPARE(greater, >)
COMPARE(at_most, <=)
COMPARE(at_least, >=)

#ifdef DRIVER
int main(void) {
  SHOW(less());
  SHOW(greater());
  SHOW(at_most());
  SHOW(at_least());
}
#endif
