#include "check.h"

extern int cells[64], *volatile alias;

// The two pointers are the same, so their accesses must keep their order.
TESTED int chase(void) {
  int *other = alias, total = 0;
  for (int i = 0; i < 3000; i++) {
    cells[i % 64] = total + i;
    int seen = other[i % 64];
    other[(i + 1) % 64] = seen ^ 5;
    if (cells[(i + 1) % 64] & 2)
      cells[3] += seen;
    total = (total + seen + cells[3]) & 0xffff;
  }
  return total;
}

#ifdef DRIVER
int cells[64], *volatile alias = cells;

int main(void) { SHOW(chase()); }
#endif
