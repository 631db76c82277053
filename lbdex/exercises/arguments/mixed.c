#include "check.h"

struct point {
  int x, y, z;
};

TESTED long long mixed(char a, long long b, short c, struct point p, int *d) {
  volatile int frame[9000];
  frame[8999] = p.z;
  return a + b + c * 10 + p.x * 100 + frame[8999] * 1000 + *d;
}

#ifdef DRIVER
int main(void) {
  int last = 70000;
  SHOW(mixed(-1, 1LL << 40, -2, (struct point){3, 4, 5}, &last));
}
#endif
