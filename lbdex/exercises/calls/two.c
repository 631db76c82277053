#include "check.h"

void show_two(int a, int b);

TESTED void call_twice(int x) {
  show_two(1, 2);
  show_two(x + 1, x);
}

#ifdef DRIVER
void show_two(int a, int b) { printf("show_two(%d, %d)\n", a, b); }

int main(void) { call_twice(7); }
#endif
