#include <stdio.h>

volatile unsigned hash;

#define BOTH(x, limit)                                                         \
  if (x < limit)                                                               \
    hash = hash * 3 + 1;                                                       \
  if (x > limit)                                                               \
    hash = hash * 5 + 2;

__attribute__((noinline)) void classify(int x, unsigned u) {
  BOTH(x, -32769) BOTH(x, -32768) BOTH(x, -1) BOTH(x, 0) BOTH(x, 1);
  BOTH(x, 2) BOTH(x, 32766) BOTH(x, 32767) BOTH(x, 32768);
  BOTH(u, 2) BOTH(u, 32768) BOTH(u, 65535) BOTH(u, 65536) BOTH(u, 0xfffffffe);
}

int main(void) {
  static const int middles[] = {-32768, 0, 32767, 65535, 0x7ffffffd};
  for (int i = 0; i < 5; i++) {
    for (int step = -2; step <= 2; step++)
      classify(middles[i] + step, middles[i] + step);
    printf("near %d: %u\n", middles[i], hash);
  }
}
