// The test at the top counts the calls, so it must not run twice for one.
#include <stdio.h>

volatile int depth = 10;
int calls;

int walk(int n) {
  calls++;
  if (n < 1)
    return 1;
  return walk(n - 1) * walk(n - 2) + n;
}

int main(void) {
  int result = walk(depth);
  printf("%d after %d calls\n", result, calls);
}
