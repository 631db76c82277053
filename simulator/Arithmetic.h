//===-- Arithmetic.h - The words that both interpreters share ---*- C++ -*-===//

#ifndef CPU0_SIMULATOR_ARITHMETIC_H
#define CPU0_SIMULATOR_ARITHMETIC_H

#include "simulator/Semantics.h"

namespace cpu0::sim {

/// The part of Semantics.h's vocabulary that only touches registers.
class Arithmetic {
public:
  explicit Arithmetic(uint32_t *Registers) : Registers(Registers) {}

  uint32_t get(unsigned R) const { return Registers[R]; }
  void set(unsigned R, uint32_t X) {
    if (!Abandoned)
      Registers[R] = X;
  }
  void setIf(bool Condition, unsigned R, uint32_t X) {
    set(R, Condition ? X : get(R));
  }
  void compare(Operator Less, uint32_t X, uint32_t Y) {
    set(reg::SW, (get(reg::SW) & ~(status::Negative | status::Zero)) |
                     apply(Less, X, Y) * status::Negative |
                     (X == Y) * status::Zero);
  }
  void clearOverflow() { set(reg::SW, get(reg::SW) & ~status::Overflow); }
  void multiply(uint32_t X, uint32_t Y, bool Signed) {
    uint64_t Product = uint64_t(widen(X, Signed)) * widen(Y, Signed);
    set(reg::HI, Product >> 32);
    set(reg::LO, Product);
  }
  /// In 64 bits, where INT_MIN / -1 does not overflow.
  void divide(uint32_t X, uint32_t Y, bool Signed) {
    set(reg::HI, widen(X, Signed) % widen(Y, Signed));
    set(reg::LO, widen(X, Signed) / widen(Y, Signed));
  }

  /// The instruction cannot be finished, and must change nothing more.
  bool Abandoned = false;

protected:
  static uint32_t extend(uint32_t Loaded, Width W) {
    unsigned Spare = 32 - 8 * W.Bytes;
    return W.Signed ? int32_t(Loaded << Spare) >> Spare
                    : Loaded << Spare >> Spare;
  }

private:
  static int64_t widen(uint32_t X, bool Signed) {
    return Signed ? int64_t(int32_t(X)) : int64_t(X);
  }

  uint32_t *Registers;
};

} // namespace cpu0::sim

#endif
