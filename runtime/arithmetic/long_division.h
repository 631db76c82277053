/* Divides 64 bits by 32 with a divider that takes only 32. */
#ifndef CPU0_RUNTIME_ARITHMETIC_LONG_DIVISION_H
#define CPU0_RUNTIME_ARITHMETIC_LONG_DIVISION_H

#include <stdint.h>

/* One step of schoolbook division in base 2^16: brings `next` down beside the
   remainder, and returns a digit of the quotient. The divisor's upper half
   alone gives a guess that is at most 2 too large (Knuth's algorithm D). */
static inline uint32_t quotient_digit(uint32_t *remainder, uint32_t next,
                                      uint32_t divisor) {
  uint32_t upper = divisor >> 16, digit = *remainder / upper;
  uint32_t have = (*remainder % upper) << 16 | next;
  uint32_t owe = digit * (divisor & 0xffff);
  if (have < owe) {
    uint32_t too_many = owe - have > divisor ? 2 : 1;
    digit -= too_many;
    have += too_many * divisor;
  }
  *remainder = have - owe;
  return digit;
}

/* The divisor's top bit must be set, and the quotient must fit in 32 bits. */
static inline uint32_t divide_normalised(uint64_t dividend, uint32_t divisor) {
  uint32_t remainder = dividend >> 32, low = (uint32_t)dividend;
  uint32_t first = quotient_digit(&remainder, low >> 16, divisor);
  return first << 16 | quotient_digit(&remainder, low & 0xffff, divisor);
}

#endif
