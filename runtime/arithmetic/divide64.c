/* 64-bit division by way of divu. compiler-rt's finds one bit at a time. */
#include "long_division.h"

#define INLINE static inline __attribute__((always_inline))

INLINE uint64_t divide_by_word(uint64_t dividend, uint32_t divisor) {
  uint32_t high = dividend >> 32, low = (uint32_t)dividend;
  if (high == 0)
    return low / divisor;
  uint64_t upper = (uint64_t)(high / divisor) << 32;
  high %= divisor;
  if (divisor <= 0xffff) { /* One digit, so each guess is right. */
    uint32_t first = high << 16 | low >> 16;
    uint32_t second = (first % divisor) << 16 | (low & 0xffff);
    return upper | (first / divisor) << 16 | second / divisor;
  }
  int shift = __builtin_clz(divisor);
  uint64_t rest = (uint64_t)high << 32 | low;
  return upper | divide_normalised(rest << shift, divisor << shift);
}

INLINE uint64_t divide(uint64_t dividend, uint64_t divisor) {
  if (divisor >> 32 == 0)
    return divide_by_word(dividend, (uint32_t)divisor);
  if (dividend < divisor)
    return 0;
  /* The divisor's first 32 bits give the quotient, or one more. */
  int shift = __builtin_clz(divisor >> 32);
  uint32_t guess = divide_normalised(dividend >> 1, divisor << shift >> 32);
  uint32_t at_least = (guess >> (31 - shift)) - 1;
  return at_least + (dividend - at_least * divisor >= divisor);
}

INLINE uint64_t magnitude(int64_t x) {
  return x < 0 ? -(uint64_t)x : (uint64_t)x;
}

uint64_t __udivdi3(uint64_t a, uint64_t b) { return divide(a, b); }

uint64_t __umoddi3(uint64_t a, uint64_t b) { return a - divide(a, b) * b; }

int64_t __divdi3(int64_t a, int64_t b) {
  uint64_t quotient = divide(magnitude(a), magnitude(b));
  return (a ^ b) < 0 ? -quotient : quotient;
}

int64_t __moddi3(int64_t a, int64_t b) {
  uint64_t remainder = __umoddi3(magnitude(a), magnitude(b));
  return a < 0 ? -remainder : remainder;
}
