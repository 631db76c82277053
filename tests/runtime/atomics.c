// Atomics of every size: inline where the CPU can, library calls where not.
// RUN: cpu0-clang -O2 -Wno-atomic-alignment %s -o %t && cpu0-sim %t
// RUN: cpu0-clang -O0 -Wno-atomic-alignment -EL %s -o %t && cpu0-sim %t
#include <assert.h>
#include <stdatomic.h>
#include <stdint.h>

// The neighbours of the middle element must stay as they are.
#define CHECK_INTEGER(type)                                                    \
  do {                                                                         \
    static _Atomic type three[] = {1, 2, 3};                                   \
    _Atomic type *object = three + 1;                                          \
    type expected = 0, top = (type)1 << (8 * sizeof(type) - 1);                \
    assert(atomic_exchange(object, top) == 2);                                 \
    assert(atomic_fetch_sub(object, 1) == top);                                \
    assert(atomic_fetch_add(object, 7) == top - 1);                            \
    assert(atomic_fetch_and(object, 3) == top + 6);                            \
    assert(atomic_fetch_or(object, 8) == 2);                                   \
    assert(atomic_fetch_xor(object, 3) == 10);                                 \
    assert(!atomic_compare_exchange_strong(object, &expected, 5));             \
    assert(expected == 9);                                                     \
    assert(atomic_compare_exchange_strong(object, &expected, 5));              \
    assert(three[0] == 1 && three[1] == 5 && three[2] == 3);                   \
    *object = top;                                                             \
    assert(*object == top);                                                    \
  } while (0)

struct wide {
  int words[5];
};

int main(void) {
  CHECK_INTEGER(uint8_t);
  CHECK_INTEGER(uint16_t);
  CHECK_INTEGER(uint32_t);
  CHECK_INTEGER(uint64_t);

  static _Atomic struct wide object;
  struct wide first = {{1, 2, 3, 4, 5}}, second = {{6, 7, 8, 9, 10}}, seen = {};
  object = first;
  assert(!atomic_compare_exchange_strong(&object, &seen, second));
  assert(atomic_compare_exchange_strong(&object, &seen, second));
  assert(atomic_exchange(&object, first).words[4] == 10);
  assert(atomic_load(&object).words[4] == 5);
}
