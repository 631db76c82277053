#include <stdio.h>

#define ALL(a, b) ((a < b) + 2 * (a > b) + 4 * (a <= b) + 8 * (a >= b))

int main(void) {
  static const int values[] = {0, 5, -5, 0x7fffffff};
  for (int i = 0; i < 16; i++) {
    int a = values[i / 4], b = values[i % 4];
    printf("%d and %d: %x %x\n", a, b, ALL(a, b),
           ALL((unsigned)a, (unsigned)b));
  }
}
