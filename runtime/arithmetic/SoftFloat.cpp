//===-- SoftFloat.cpp - Short paths for ordinary floats -------------------===//
//
// Adds, multiplies and divides numbers that are well inside the normal range,
// and leaves the rest to compiler-rt. Significands stay where the format has
// them, since shifting a double's is a large part of the cost on this machine.
//
//===----------------------------------------------------------------------===//

#include "long_division.h"

// A float travels as the integer of its size. Libraries.cmake renames these.
extern "C" {
uint32_t __generic_addsf3(uint32_t, uint32_t);
uint32_t __generic_mulsf3(uint32_t, uint32_t);
uint32_t __generic_divsf3(uint32_t, uint32_t);
uint64_t __generic_adddf3(uint64_t, uint64_t);
uint64_t __generic_muldf3(uint64_t, uint64_t);
uint64_t __generic_divdf3(uint64_t, uint64_t);
}

// Each entry point is one function, with no calls on its short path.
#pragma clang attribute push([[gnu::always_inline]], apply_to = function)
namespace {

/// A significand, and a word of the bits after it. That word's low bits need
/// only tell whether anything at all follows.
template <typename Bits> struct Unrounded {
  Bits Kept;
  uint32_t Extra;

  void shiftLeft() {
    Kept = Kept << 1 | Extra >> 31;
    Extra <<= 1;
  }
  void shiftRight() {
    Extra = uint32_t(Kept) << 31 | Extra >> 1 | (Extra & 1);
    Kept >>= 1;
  }
  /// To nearest, with ties to even.
  Bits rounded() const { return Kept + ((Extra | (Kept & 1)) > 1u << 31); }
};

template <typename Bits> Unrounded<Bits> shiftedRight(Bits X, unsigned Count) {
  if (sizeof(Bits) == 4 || Count < 32)
    return {X >> Count, uint32_t(X) << 1 << (31 - Count)};
  bool Lost = uint32_t(X) << 1 << (63 - Count);
  return {X >> Count, uint32_t(X >> (Count - 32)) | Lost};
}

/// The product, of which the upper half is kept.
Unrounded<uint32_t> product(uint32_t A, uint32_t B) {
  uint64_t Product = uint64_t(A) * B;
  return {uint32_t(Product >> 32), uint32_t(Product)};
}

Unrounded<uint64_t> product(uint64_t A, uint64_t B) {
  uint64_t Low = (A & UINT32_MAX) * (B & UINT32_MAX);
  uint64_t Middle = (A & UINT32_MAX) * (B >> 32) + (Low >> 32);
  uint64_t Other = (A >> 32) * (B & UINT32_MAX) + (Middle & UINT32_MAX);
  return {(A >> 32) * (B >> 32) + (Middle >> 32) + (Other >> 32),
          uint32_t(Other) | (uint32_t(Low) != 0)};
}

/// The quotient, a byte at a time, for 24-bit B and B <= A < 2B.
Unrounded<uint32_t> quotient(uint32_t A, uint32_t B) {
  uint32_t Quotient = (A << 7) / B, Rest = (A << 7) % B;
#pragma clang loop unroll(full)
  for (int Byte = 1; Byte < 3; ++Byte) {
    Quotient = Quotient << 8 | (Rest << 8) / B;
    Rest = (Rest << 8) % B;
  }
  // A quotient is never halfway between two floats.
  return {Quotient, 2 * Rest > B ? UINT32_MAX : 0};
}

/// The same for 53-bit B, in two digits of 27 bits. The reciprocal is a little
/// low, so a digit may be 1 short, which leaves Rest below 2B for the next one.
Unrounded<uint64_t> quotient(uint64_t A, uint64_t B) {
  uint32_t Reciprocal = divide_normalised(INT64_MAX, B >> 21) - 2;
  uint64_t Quotient = 0, Rest = A;
#pragma clang loop unroll(full)
  for (int Step = 0; Step < 2; ++Step) {
    uint32_t Digit = uint64_t(uint32_t(Rest >> 23)) * Reciprocal >> 34;
    Quotient = (Quotient << 27) + Digit;
    Rest = (Rest << 27) - Digit * B;
  }
  Quotient += Rest >= B;
  return {Quotient >> 2, Quotient & 2 ? UINT32_MAX : 0};
}

template <typename Bits, int ExponentBits> struct Format {
  using Operation = Bits(Bits, Bits);
  static constexpr int FractionBits = 8 * sizeof(Bits) - 1 - ExponentBits;
  static constexpr unsigned Infinite = (1 << ExponentBits) - 1;
  static constexpr unsigned Bias = Infinite / 2;
  static constexpr Bits One = Bits(1) << FractionBits;
  static constexpr Bits Sign = One << ExponentBits;

  static unsigned exponent(Bits X) { return X >> FractionBits & Infinite; }
  static Bits significand(Bits X) { return (X & (One - 1)) | One; }
  static bool isZero(Bits X) { return (X & ~Sign) == 0; }
  static bool isNormal(unsigned E) { return E - 1 < Infinite - 1; }
  static bool isNaN(Bits X) {
    return __builtin_expect(exponent(X) == Infinite, 0) && (X & (One - 1));
  }

  /// Rounding may carry into the exponent, and from there to infinity.
  static Bits pack(Bits Signed, unsigned Exponent, Unrounded<Bits> Result) {
    return (Signed & Sign) + (Bits(Exponent - 1) << FractionBits) +
           Result.rounded();
  }

  /// A's exponent is at least B's.
  template <Operation Generic> static Bits addSmaller(Bits A, Bits B) {
    unsigned Exponent = exponent(A), Distance = Exponent - exponent(B);
    if (Exponent >= Infinite - 1)
      return Generic(A, B);
    if (Distance > FractionBits + 2) // B is under a quarter of A's last bit.
      return A;
    if (Exponent <= 2 * FractionBits + 4) // B or the sum may be subnormal.
      return isZero(A) && isZero(B) ? A & B : Generic(A, B);

    Unrounded<Bits> Sum = shiftedRight(significand(B), Distance);
    if (!((A ^ B) & Sign)) {
      Sum.Kept += significand(A);
      if (Sum.Kept & One << 1) {
        Sum.shiftRight();
        ++Exponent;
      }
      return pack(A, Exponent, Sum);
    }

    Sum = {significand(A) - Sum.Kept - (Sum.Extra != 0), -Sum.Extra};
    if (Sum.Kept & Sign) { // B was the larger.
      Sum.Kept = -Sum.Kept;
      A ^= Sign;
    }
    if (Sum.Kept & One)
      return pack(A, Exponent, Sum);
    Sum.shiftLeft();
    if (Sum.Kept & One)
      return pack(A, Exponent - 1, Sum);
    // Only near neighbours cancel further, and their difference is exact.
    if (Sum.Kept == 0)
      return 0;
    int Zeros = __builtin_clzg(Sum.Kept) - ExponentBits;
    return pack(A, Exponent - 1 - Zeros, {Sum.Kept << Zeros, 0});
  }

  template <Operation Generic> static Bits add(Bits A, Bits B) {
    return exponent(A) < exponent(B) ? addSmaller<Generic>(B, A)
                                     : addSmaller<Generic>(A, B);
  }

  template <Operation Generic> static Bits multiply(Bits A, Bits B) {
    unsigned Exponent = exponent(A) + exponent(B) - Bias;
    Bits Signed = (A ^ B) & Sign;
    if (!isNormal(exponent(A)))
      return isZero(A) && exponent(B) != Infinite ? Signed : Generic(A, B);
    if (!isNormal(exponent(B)))
      return isZero(B) ? Signed : Generic(A, B);
    if (Exponent - 1 >= Infinite - 2) // It may yet grow by 1.
      return Generic(A, B);
    auto Product = product(significand(A), Bits(B << ExponentBits | Sign));
    if (Product.Kept & One)
      ++Exponent;
    else
      Product.shiftLeft();
    return pack(Signed, Exponent, Product);
  }

  template <Operation Generic> static Bits divide(Bits A, Bits B) {
    unsigned Exponent = exponent(A) - exponent(B) + Bias;
    if (!isNormal(exponent(A)) || !isNormal(exponent(B)) ||
        Exponent - 2 >= Infinite - 2) // It may yet shrink by 1.
      return Generic(A, B);
    Bits Dividend = significand(A), Divisor = significand(B);
    if (Dividend < Divisor) {
      Dividend <<= 1;
      --Exponent;
    }
    return pack(A ^ B, Exponent, quotient(Dividend, Divisor));
  }

  static int unordered(Bits A, Bits B) { return isNaN(A) || isNaN(B); }

  /// Negative, zero or positive, as A - B is.
  template <int IfUnordered> static int compare(Bits A, Bits B) {
    if (unordered(A, B))
      return IfUnordered;
    int SignOfA = A & Sign ? -1 : 1;
    if ((A ^ B) & Sign)
      return isZero(A | B) ? 0 : SignOfA;
    if (A == B)
      return 0;
    return (A - B) & Sign ? -SignOfA : SignOfA;
  }
};

using Single = Format<uint32_t, 8>;
using Double = Format<uint64_t, 11>;

} // namespace
#pragma clang attribute pop

#define ARITHMETIC(Name, Function)                                             \
  extern "C" uint32_t __##Name##sf3(uint32_t A, uint32_t B) {                  \
    return Single::Function<__generic_##Name##sf3>(A, B);                      \
  }                                                                            \
  extern "C" uint64_t __##Name##df3(uint64_t A, uint64_t B) {                  \
    return Double::Function<__generic_##Name##df3>(A, B);                      \
  }

#define COMPARISON(Name, Function)                                             \
  extern "C" int __##Name##sf2(uint32_t A, uint32_t B) {                       \
    return Single::Function(A, B);                                             \
  }                                                                            \
  extern "C" int __##Name##df2(uint64_t A, uint64_t B) {                       \
    return Double::Function(A, B);                                             \
  }

ARITHMETIC(add, add)
ARITHMETIC(mul, multiply)
ARITHMETIC(div, divide)

// The caller compares the result with 0, and a NaN must make that fail.
COMPARISON(eq, compare<1>)
COMPARISON(ne, compare<1>)
COMPARISON(lt, compare<1>)
COMPARISON(le, compare<1>)
COMPARISON(gt, compare<-1>)
COMPARISON(ge, compare<-1>)
COMPARISON(unord, unordered)
