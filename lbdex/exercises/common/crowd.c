// A checksum whose loop keeps many values alive.
#include <stdio.h>

volatile int rounds = 2000;

#define MIX(x, y) x = (x ^ y) + (x << 3)

__attribute__((noinline)) unsigned checksum(int count) {
  unsigned a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8, i = 9;
  unsigned j = 10, k = 11, l = 12, m = 13, n = 14;
  for (; count > 0; count -= 1 + (a & 1)) {
    MIX(a, i), MIX(b, a), MIX(c, b), MIX(d, c), MIX(e, d);
    MIX(f, e), MIX(g, f), MIX(h, g), MIX(i, h);
#ifndef FEWER
    MIX(j, i), MIX(k, j), MIX(l, k), MIX(m, l), MIX(n, m);
#endif
  }
  return a + b + c + d + e + f + g + h + i + j + k + l + m + n;
}

int main(void) { printf("%u\n", checksum(rounds)); }
