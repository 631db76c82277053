#include <stdio.h>

int calls, total, table[4] = {1, 2, 3, 4};

__attribute__((noinline)) void record(int x) {
  calls++;
  total += x * table[2];
}

int main(void) {
  for (int i = 0; i < 5000; i++)
    record(i);
  printf("%d %d\n", calls, total);
}
