/* The square root by division. newlib's finds one bit at a time. */
#include "../arithmetic/long_division.h"
#include <errno.h>
#include <math.h>

/* The integer root of a number from 2^62 on, by Newton's method. */
static uint32_t root_of(uint64_t square) {
  uint32_t high = square >> 32, coarse = 0x5800 + (high >> 16) * 11 / 16;
  for (int step = 0; step < 2; step++)
    coarse = (coarse + high / coarse) / 2;
  /* Now it has 16 good bits. Each step errs upwards, but for its rounding. */
  uint32_t root = coarse > 0xffff ? UINT32_MAX : coarse << 16 | 0xffff;
  if (high < root) /* Or both are UINT32_MAX, which is right. */
    root = ((uint64_t)root + divide_normalised(square, root)) / 2;
  while ((uint64_t)root * root > square)
    root--;
  return root;
}

typedef union {
  double value;
  uint64_t bits;
} number;

double sqrt(double x) {
  uint64_t bits = (number){.value = x}.bits;
  uint32_t exponent = bits >> 52; /* With the sign. */
  if (exponent == 0 && bits != 0)
    return sqrt(x * 0x1p108) * 0x1p-54;
  if (exponent - 1 >= 0x7fe) { /* Zero, infinite, NaN or negative. */
    if (!(x < 0))
      return x + x;
    errno = EDOM;
    return NAN;
  }

  /* 32 bits of the root, then 22 more, which may be 1 too large. */
  uint64_t square = (bits << 11 | 1ull << 63) >> (exponent & 1);
  uint32_t upper = root_of(square);
  uint64_t rest = square - (uint64_t)upper * upper;
  uint64_t root =
      ((uint64_t)upper << 22) + divide_normalised(rest << 21, upper);
  root -= (int64_t)((square << 44) - root * root) < 0;

  /* A root is never halfway between two doubles, so its last bit decides. */
  uint64_t scale = (uint64_t)((exponent + 1021) / 2) << 52;
  return (number){.bits = scale + (root + 1) / 2}.value;
}

/* A double has so many more bits that rounding twice does no harm. */
float sqrtf(float x) { return (float)sqrt(x); }

/* What the rest of newlib calls. */
double __ieee754_sqrt(double x) __attribute__((alias("sqrt")));
