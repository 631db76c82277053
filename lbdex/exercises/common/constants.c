#include "check.h"

TESTED int small(void) { return -5; }
TESTED int lower_only(void) { return 0xabcd; }
TESTED int upper_only(void) { return 0x12340000; }
TESTED int both_halves(void) { return 0x12345678; }

#ifdef DRIVER
int main(void) {
  SHOW_HEX(small());
  SHOW_HEX(lower_only());
  SHOW_HEX(upper_only());
  SHOW_HEX(both_halves());
}
#endif
