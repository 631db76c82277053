#include "check.h"

TESTED void change(unsigned char *bytes, short *half) {
  __atomic_fetch_add(&bytes[1], 200, __ATOMIC_SEQ_CST);
  __atomic_exchange_n(&bytes[2], 9, __ATOMIC_SEQ_CST);
  __atomic_fetch_xor(half, -1, __ATOMIC_SEQ_CST);
}

#ifdef DRIVER
int main(void) {
  _Alignas(4) unsigned char bytes[4] = {1, 100, 3, 4};
  short half = 5;
  change(bytes, &half);
  printf("%d %d %d %d %d\n", bytes[0], bytes[1], bytes[2], bytes[3], half);
}
#endif
