// Loops that read an element and its neighbours.
#include <stdio.h>

enum { COUNT = 512 };
int before[COUNT], after[COUNT];

__attribute__((noinline)) void blur(int *restrict to, const int *from,
                                    int count) {
  for (int i = 2; i < count - 2; i++)
    to[i] = (from[i - 2] + 4 * from[i] + from[i + 2] + 2 * from[i + 1]) >> 3;
}

__attribute__((noinline)) int weigh(void) {
  int total = 0;
  for (int i = 0; i < COUNT; i++)
    total += before[i] * after[i];
  return total;
}

int main(void) {
  for (int i = 0; i < COUNT; i++)
    before[i] = i * i % 251;
  unsigned sum = 0;
  for (int round = 0; round < 20; round++) {
    blur(after, before, COUNT - round);
    blur(before, after, COUNT - round);
    sum += weigh();
  }
  printf("%u\n", sum);
}
