#include "check.h"

// At 24 KiB apart, some of these have bit 15 set and some do not.
extern int a[6144], b[6144], c[6144], d[6144];

TESTED int gather(void) {
  return a[0] + 10 * b[0] + 100 * c[0] + 1000 * d[6143];
}
TESTED int *address(void) { return &c[5]; }

#ifdef DRIVER
int a[6144] = {1}, b[6144] = {2}, c[6144] = {3}, d[6144] = {[6143] = 4};

int main(void) {
  SHOW(gather());
  SHOW(address() - c);
}
#endif
