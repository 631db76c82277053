#include "check.h"

// Whichever of its three arrays is lowest, the middle one spans the boundary.
#define ACROSS(name, kib)                                                      \
  TESTED int name(void) {                                                      \
    volatile int above[kib * 256 - 3000], array[6000],                         \
        below[kib * 256 - 3000];                                               \
    volatile int *volatile start = array;                                      \
    above[0] = below[0] = 0;                                                   \
    array[5999] = 1;                                                           \
    start[5999] = kib;                                                         \
    return array[5999];                                                        \
  }

ACROSS(at_64_kib, 64)
ACROSS(at_96_kib, 96)
ACROSS(at_224_kib, 224)

#ifdef DRIVER
int main(void) {
  SHOW(at_64_kib());
  SHOW(at_96_kib());
  SHOW(at_224_kib());
}
#endif
