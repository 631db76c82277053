#include "check.h"

TESTED int middle_of_three(void) {
  volatile int a = 1, b = 2, c = 3;
  return b;
}

TESTED int fill_an_array(void) {
  volatile int array[8];
  array[0] = array[1] = array[2] = array[3] = -1;
  array[4] = array[5] = array[6] = array[7] = 9;
  return array[5];
}

#ifdef DRIVER
int main(void) {
  volatile int mine = 100;
  SHOW(middle_of_three());
  SHOW(fill_an_array());
  SHOW(mine);
}
#endif
