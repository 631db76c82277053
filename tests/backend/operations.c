// Every integer operation, on edge values and on seeded random ones, in
// registers and against constants, gives what the host's compiler gives.
//
// RUN: cc -O1 %s -o %t.host && %t.host > %t.expected
// RUN: cpu0 run -O0 %s | diff %t.expected -
// RUN: cpu0 run -O2 %s | diff %t.expected -
// RUN: cpu0 run -O2 -EL -mcpu=cpu032I %s | diff %t.expected -
// RUN: cpu0 run -O2 --chapter=9.3 -fPIC %s | diff %t.expected -

#include <stdint.h>
#include <stdio.h>

static uint32_t Hash;
static volatile int Taken;

__attribute__((noinline)) static void mix(uint64_t Value) {
  Hash = (Hash * 31 + (uint32_t)Value) * 31 + (uint32_t)(Value >> 32);
}

// As a value, as a choice and as a branch.
#define TEST(Condition)                                                        \
  mix(Condition), mix((Condition) ? A : B), mix((Condition) ? (Taken = 1) : 0)
#define COMPARE(X, Y)                                                          \
  TEST(X < Y), TEST(X <= Y), TEST(X > Y), TEST(X >= Y), TEST(X == Y),          \
      TEST(X != Y)
#define WITH(Type, C)                                                          \
  COMPARE(A, (Type)(C)), mix(A + (uint64_t)(C)), mix(A &(Type)(C)),            \
      mix(A / (Type)((C) | 4))

#define DEFINE(Name, Type, Unsigned, Bits)                                     \
  __attribute__((noinline)) static void Name(Type A, Type B) {                 \
    unsigned N = B & (Bits - 1);                                               \
    Unsigned U = A, V = B;                                                     \
    COMPARE(A, B);                                                             \
    mix((Type)(U + V)), mix((Type)(U - V)), mix((Type)(1ull * U * V));         \
    mix(A & B), mix(A | B), mix(A ^ B), mix(~(A | B));                         \
    mix((Type)(1ull * U << N)), mix(A >> N);                                   \
    mix((Unsigned)(1ull * U << N | U >> (-N & (Bits - 1))));                   \
    if (B != 0 && B != (Type) - 1)                                             \
      mix(A / B), mix(A % B);                                                  \
    if (U != 0)                                                                \
      mix(__builtin_clzll(U)), mix(__builtin_ctzll(U));                        \
    mix(__builtin_popcountll(U)), mix(__builtin_bswap64(U));                   \
    WITH(Type, 0), WITH(Type, 1), WITH(Type, -2), WITH(Type, 32767);           \
    WITH(Type, -32768), WITH(Type, 65535), WITH(Type, 65536);                  \
  }

DEFINE(tryChar, int8_t, uint8_t, 8)
DEFINE(tryShort, uint16_t, uint16_t, 16)
DEFINE(tryInt, int32_t, uint32_t, 32)
DEFINE(tryUnsigned, uint32_t, uint32_t, 32)
DEFINE(tryLong, int64_t, uint64_t, 64)
DEFINE(tryUnsignedLong, uint64_t, uint64_t, 64)

int main(void) {
  uint64_t Values[32] = {
      0,     1,     2,     31,     32,     33,        63,       32766,
      32767, 32768, 65535, 65536,  65537,  INT32_MAX, 1u << 31, UINT32_MAX,
      -1,    -2,    -3,    -32768, -32769, INT64_MIN, INT64_MAX};
  for (uint64_t I = 23, Seed = 1; I < 32; I++)
    Values[I] = Seed = Seed * 6364136223846793005u + 1442695040888963407u;

  for (int I = 0; I < 32; I++) {
    for (int J = 0; J < 32; J++) {
      uint64_t A = Values[I], B = Values[J];
      tryChar(A, B), tryShort(A, B), tryInt(A, B), tryUnsigned(A, B);
      tryLong(A, B), tryUnsignedLong(A, B);
    }
    printf("%d: %08lx\n", I, (unsigned long)Hash);
  }
}
