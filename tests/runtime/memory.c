// memcpy, memmove and memset at every alignment, overlap and remainder.
// RUN: cpu0-clang -O2 -fno-builtin %s -o %t && cpu0-sim %t
// RUN: cpu0-clang -O2 -fno-builtin -EL %s -o %t && cpu0-sim %t
#include <assert.h>
#include <string.h>

enum { SPACE = 200 };
static unsigned char actual[SPACE];

static void reset(void) {
  for (int i = 0; i < SPACE; i++)
    actual[i] = i;
}

// Byte `to + i` must be `first + step * i`, and the others untouched.
static void check(int to, int size, int first, int step) {
  for (int i = 0; i < SPACE; i++)
    assert(actual[i] ==
           (i >= to && i < to + size ? first + step * (i - to) : i));
  reset();
}

int main(void) {
  reset();
  for (int size = 0; size <= 72; size++)
    for (int to = 40; to < 44; to++) {
      assert(memset(actual + to, 0x1fe, size) == actual + to);
      check(to, size, 0xfe, 0);
      for (int from = 120; from < 124; from++) {
        assert(memcpy(actual + to, actual + from, size) == actual + to);
        check(to, size, from, 1);
      }
      for (int from = to - 36; from <= to + 36; from++) {
        assert(memmove(actual + to, actual + from, size) == actual + to);
        check(to, size, from, 1);
      }
    }
}
