#include <stdio.h>

volatile int seed = 3;

__attribute__((noinline)) static int mix(int a, int b, int c, int d, int e,
                                         int f) {
#ifdef SIX
  a ^= e - 5 * f;
#endif
  return a + 2 * b + 3 * c + 4 * d;
}

int main(void) {
  int total = 0;
  for (int i = 0; i < 4000; i++)
    total = mix(total, seed, seed, seed, seed, seed + 1) & 0xffff;
  printf("%d\n", total);
}
