#include <stdio.h>

enum { COUNT = 400 };
int left[COUNT], right[COUNT];

__attribute__((noinline)) void add(int step) {
  for (int i = 0; i < COUNT; i++)
    left[i] += right[i] + step;
}

__attribute__((noinline)) unsigned sum(void) {
  unsigned total = 0;
  for (int i = 0; i < COUNT; i++)
    total += left[i];
  return total;
}

int main(void) {
  for (int i = 0; i < COUNT; i++)
    right[i] = i % 13;
  unsigned total = 0;
  for (int round = 0; round < 40; round++) {
    add(round);
    total ^= sum();
  }
  printf("%u\n", total);
}
