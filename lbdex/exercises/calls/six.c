#include "check.h"

void show_six(int a, int b, int c, int d, int e, int f);

TESTED void call_twice(int x) {
  show_six(1, 2, 3, 4, 5, 6);
  show_six(x, 0, -x, 0, x * x, 0);
}

#ifdef DRIVER
void show_six(int a, int b, int c, int d, int e, int f) {
  printf("show_six(%d, %d, %d, %d, %d, %d)\n", a, b, c, d, e, f);
}

int main(void) { call_twice(7); }
#endif
