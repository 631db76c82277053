// Prints a hash of each operation's results on seeded operands, among which
// ties, carries, cancellations and the ends of the range are common.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#ifndef COUNT
#define COUNT 200000
#endif

static uint64_t next(void) {
  static uint64_t state = 88172645463325252u;
  state ^= state << 13;
  state ^= state >> 7;
  return state ^= state << 17;
}

// Random bits, often with long runs of zeros or ones at either end.
static uint64_t pattern(void) {
  uint64_t choice = next(), bits = choice & 1 ? next() : UINT64_MAX;
  if (choice & 2)
    bits <<= choice >> 8 & 63;
  if (choice & 4)
    bits >>= choice >> 16 & 63;
  return choice & 8 ? ~bits : bits;
}

static uint64_t float_bits(int exponent_bits, int fraction_bits) {
  uint64_t choice = next(), largest = (1 << exponent_bits) - 1;
  uint64_t centres[] = {largest / 2, largest / 2, 0, largest / 4};
  uint64_t spreads[] = {2, 4, fraction_bits + 8, largest + 1};
  uint64_t spread = spreads[choice >> 2 & 3];
  uint64_t exponent =
      centres[choice & 3] + (uint32_t)(choice >> 32) % (uint32_t)spread;
  exponent = (exponent - spread / 2) & largest;
  return ((choice >> 4 & 1) << exponent_bits | exponent) << fraction_bits |
         pattern() >> (64 - fraction_bits);
}

static uint64_t hashes[16];

static void add(int index, uint64_t value) {
  hashes[index] = (hashes[index] ^ hashes[index] >> 29) * 1000003 + value;
}

// Machines differ in which NaN they produce.
static void add_real(int index, double value) {
  uint64_t bits = 1;
  if (!isnan(value))
    memcpy(&bits, &value, sizeof bits);
  add(index, bits);
}

#define TRY_REALS(first, type, bits_type, exponent_bits, fraction_bits, root)  \
  do {                                                                         \
    union {                                                                    \
      bits_type bits;                                                          \
      type value;                                                              \
    } a, b;                                                                    \
    a.bits = float_bits(exponent_bits, fraction_bits);                         \
    b.bits = float_bits(exponent_bits, fraction_bits);                         \
    add_real(first, a.value + b.value);                                        \
    add_real(first + 1, a.value - b.value);                                    \
    add_real(first + 2, a.value * b.value);                                    \
    add_real(first + 3, a.value / b.value);                                    \
    add_real(first + 4, root(a.value));                                        \
    add(15, (a.value < b.value) + 2 * (a.value >= b.value) +                   \
                4 * (a.value == b.value) + 8 * (a.value > b.value) +           \
                16 * isunordered(a.value, b.value));                           \
  } while (0)

static void try_integers(void) {
  uint64_t a = pattern();
  volatile uint64_t b = pattern(); // Or % would be worked out from /.
  if (b == 0)
    return;
  add(10, a / b);
  add(11, a % b);
  add(12, (a / b * b - 1) / b);
  if ((int64_t)a != INT64_MIN) {
    add(13, (int64_t)a / (int64_t)b);
    add(14, (int64_t)a % (int64_t)b);
  }
}

int main(void) {
  for (int i = 0; i < COUNT; i++) {
    TRY_REALS(0, float, uint32_t, 8, 23, sqrtf);
    TRY_REALS(5, double, uint64_t, 11, 52, sqrt);
    try_integers();
  }
  for (int i = 0; i < 16; i++)
    printf("%d %llx\n", i, (unsigned long long)hashes[i]);
}
