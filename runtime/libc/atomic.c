/* The atomic operations that the compiler does not inline. There is one core,
   so an operation is atomic if no interrupt is taken in the middle of it. */
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { INTERRUPTS_ON = 1 << 9 };

/* One instruction changes $sw, so an interrupt's pending bit is never lost. */
static uint32_t disable_interrupts(void) {
  uint32_t were_on;
  __asm__ volatile("andi %0, $sw, %1\n\tand $sw, $sw, %2"
                   : "=&r"(were_on)
                   : "i"(INTERRUPTS_ON), "r"(~INTERRUPTS_ON)
                   : "memory");
  return were_on;
}

static void restore_interrupts(const uint32_t *were_on) {
  __asm__ volatile("or $sw, $sw, %0" : : "r"(*were_on) : "memory");
}

/* Lasts until the end of the enclosing block. */
#define UNINTERRUPTED                                                          \
  __attribute__((cleanup(restore_interrupts))) uint32_t were_on =              \
      disable_interrupts()

/* The compiler reserves these names, so each is given as an assembler name. */
#define DEFINE(result, name, ...)                                              \
  result cpu0_atomic_##name(__VA_ARGS__) __asm__("__atomic_" #name);           \
  result cpu0_atomic_##name(__VA_ARGS__)

DEFINE(bool, is_lock_free, size_t size, const void *object) {
  return (size == 1 || size == 2 || size == 4) && (uintptr_t)object % size == 0;
}

DEFINE(void, load, size_t size, void *object, void *value, int order) {
  UNINTERRUPTED;
  memcpy(value, object, size);
}

DEFINE(void, store, size_t size, void *object, void *value, int order) {
  UNINTERRUPTED;
  memcpy(object, value, size);
}

DEFINE(void, exchange, size_t size, char *object, char *value, char *old,
       int order) {
  UNINTERRUPTED;
  for (size_t i = 0; i < size; i++) { /* `value` and `old` may be the same. */
    char byte = object[i];
    object[i] = value[i];
    old[i] = byte;
  }
}

DEFINE(bool, compare_exchange, size_t size, void *object, void *expected,
       void *value, int success_order, int failure_order) {
  UNINTERRUPTED;
  bool equal = memcmp(object, expected, size) == 0;
  memcpy(equal ? object : expected, equal ? value : object, size);
  return equal;
}

#define DEFINE_UPDATE(type, name, new_value)                                   \
  DEFINE(type, name, type *object, type value, int order) {                    \
    UNINTERRUPTED;                                                             \
    type old = *object;                                                        \
    *object = (new_value);                                                     \
    return old;                                                                \
  }

#define DEFINE_SIZE(size, type)                                                \
  DEFINE(type, load_##size, type *object, int order) {                         \
    UNINTERRUPTED;                                                             \
    return *object;                                                            \
  }                                                                            \
  DEFINE(void, store_##size, type *object, type value, int order) {            \
    UNINTERRUPTED;                                                             \
    *object = value;                                                           \
  }                                                                            \
  DEFINE(bool, compare_exchange_##size, type *object, type *expected,          \
         type value, int success_order, int failure_order) {                   \
    UNINTERRUPTED;                                                             \
    bool equal = *object == *expected;                                         \
    if (equal)                                                                 \
      *object = value;                                                         \
    else                                                                       \
      *expected = *object;                                                     \
    return equal;                                                              \
  }                                                                            \
  DEFINE_UPDATE(type, exchange_##size, value)                                  \
  DEFINE_UPDATE(type, fetch_add_##size, old + value)                           \
  DEFINE_UPDATE(type, fetch_sub_##size, old - value)                           \
  DEFINE_UPDATE(type, fetch_and_##size, (old & value))                         \
  DEFINE_UPDATE(type, fetch_or_##size, old | value)                            \
  DEFINE_UPDATE(type, fetch_xor_##size, old ^ value)                           \
  DEFINE_UPDATE(type, fetch_nand_##size, ~(old & value))

DEFINE_SIZE(1, uint8_t)
DEFINE_SIZE(2, uint16_t)
DEFINE_SIZE(4, uint32_t)
DEFINE_SIZE(8, uint64_t)
