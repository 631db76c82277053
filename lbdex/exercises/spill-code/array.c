#include "check.h"

#define EACH(f)                                                                \
  f(0) f(1) f(2) f(3) f(4) f(5) f(6) f(7) f(8) f(9) f(10) f(11) f(12) f(13)    \
      f(14) f(15) f(16) f(17) f(18) f(19)
#define FILL(i) array[i] = i * i + 1;
#define LOAD(i) unsigned value##i = array[i];
#define USE(i) array[0] = array[0] * 5 + value##i * array[19 - i];

TESTED unsigned twenty_values(void) {
  volatile unsigned array[20];
  EACH(FILL)
  EACH(LOAD)
  EACH(USE)
  return array[0];
}

#ifdef DRIVER
int main(void) { SHOW(twenty_values()); }
#endif
