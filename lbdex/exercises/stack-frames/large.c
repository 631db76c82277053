#include "check.h"

TESTED int far_end(void) {
  volatile int far[7000], near[7000];
  near[0] = 1;
  far[6999] = 2;
  return far[6999];
}

// The array starts below 32 KiB and ends above. Its end is reached in two ways.
TESTED int across_32_kib(void) {
  volatile int array[7000], below[4000];
  volatile int *volatile start = array;
  below[0] = 0;
  array[6999] = 3;
  start[6999] = 4;
  return array[6999];
}

#ifdef DRIVER
int main(void) {
  SHOW(far_end());
  SHOW(across_32_kib());
}
#endif
