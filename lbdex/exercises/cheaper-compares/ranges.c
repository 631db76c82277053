#include <stdio.h>

volatile int small, letters;

__attribute__((noinline)) void classify(int x, unsigned c) {
  if (x > 100)
    small++;
  if (c - 'a' < 26)
    letters++;
}

int main(void) {
  for (int x = -5000; x != 5000; x++)
    classify(x, x & 127);
  printf("%d %d\n", small, letters);
}
