#include "check.h"

TESTED int answer(void) { return 42; }
TESTED int below_zero(void) { return -7; }
TESTED void nothing(void) {}

#ifdef DRIVER
int main(void) {
  SHOW(answer());
  SHOW(below_zero());
  nothing();
}
#endif
