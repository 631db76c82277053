#include "check.h"

TESTED int digits(int a, int b, int c, int d, int e, int f) {
  return ((((a * 10 + b) * 10 + c) * 10 + d) * 10 + e) * 10 + f;
}

#ifdef DRIVER
int main(void) { SHOW(digits(1, 2, 3, 4, 5, 6)); }
#endif
