#include "check.h"

TESTED int swap_if(int *cell, int expected, int new) {
  return __sync_val_compare_and_swap(cell, expected, new);
}

#ifdef DRIVER
int main(void) {
  int cell = 1;
  SHOW(swap_if(&cell, 1, 2));
  SHOW(cell);
  SHOW(swap_if(&cell, 1, 3));
  SHOW(cell);
}
#endif
