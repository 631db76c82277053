#include "check.h"

TESTED int twice(int a) { return 2 * a; }
TESTED int difference(int a, int b) { return a - b; }

#ifdef DRIVER
int main(void) {
  SHOW(twice(21));
  SHOW(difference(10, 3));
}
#endif
