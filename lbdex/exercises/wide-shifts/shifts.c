#include "check.h"

extern int amount;
extern long long value;

TESTED long long shift(void) {
#if defined LEFT
  return (unsigned long long)value << amount;
#elif defined RIGHT
  return (unsigned long long)value >> amount;
#else
  return value >> amount;
#endif
}

#ifdef DRIVER
int amount;
long long value = 0x8123456789abcdef;

static long long shift_by(int bits) {
  amount = bits;
  return shift();
}

int main(void) {
  SHOW_HEX(shift_by(4));
  SHOW_HEX(shift_by(36));
  SHOW_HEX(shift_by(0));
  SHOW_HEX(shift_by(32));
}
#endif
