#include "check.h"

#define EACH(f)                                                                \
  f(a) f(b) f(c) f(d) f(e) f(g) f(h) f(i) f(j) f(k) f(l) f(m) f(n) f(o) f(p)   \
      f(q)
#define LOAD(x)                                                                \
  int x = cell;                                                                \
  cell = x + 3;
#define USE(x) cell = cell * 3 + x;

TESTED int sixteen_values(void) {
  volatile unsigned cell = 1;
  EACH(LOAD)
  EACH(USE)
  return cell;
}

#ifdef DRIVER
int main(void) { SHOW(sixteen_values()); }
#endif
