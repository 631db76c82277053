// Frames that need a scratch register or a frame pointer.
#include <stdio.h>

__attribute__((noinline)) int use(volatile int *cells, int count) {
  cells[count - 1] = count;
  return cells[count - 1];
}

__attribute__((noinline)) int large(int a, int b, int c) {
  if (a == 0)
    return b;
  volatile int cells[30000];
  return use(cells, 30000) + a * b + c;
}

__attribute__((noinline)) int aligned(int a, int b) {
  if (a == 0)
    return b;
  _Alignas(256) volatile int cells[4];
  return use(cells, 4) + b + (unsigned)cells % 256;
}

__attribute__((noinline)) int variable(int count) {
  if (count == 0)
    return -1;
  volatile int cells[count];
  return use(cells, count) + 1;
}

int main(void) {
  for (volatile int a = 0; a < 2; a++)
    printf("%d %d %d\n", large(a, 2, 3), aligned(a, 5), variable(a * 9));
}
