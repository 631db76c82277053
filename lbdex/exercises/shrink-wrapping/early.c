#include <stdio.h>

int reports;

__attribute__((noinline)) void check(int x) {
  if (x % 4096 == 7) {
    printf("found %d\n", x);
    reports += x;
  }
}

int main(void) {
  for (int x = 0; x < 10000; x++)
    check(x);
  printf("%d\n", reports);
}
