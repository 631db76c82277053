#include "check.h"

TESTED int just_too_large(void) { return 0x8000; }
TESTED int just_too_small(void) { return -0x8001; }
TESTED int lower_half_negative(void) { return 0x1234f000; }
TESTED int least(void) { return -0x7fffffff - 1; }
TESTED int greatest(void) { return 0x7fffffff; }

#ifdef DRIVER
int main(void) {
  SHOW_HEX(just_too_large());
  SHOW_HEX(just_too_small());
  SHOW_HEX(lower_half_negative());
  SHOW_HEX(least());
  SHOW_HEX(greatest());
}
#endif
