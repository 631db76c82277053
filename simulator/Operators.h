//===-- Operators.h - The arithmetic that instructions do -------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_OPERATORS_H
#define CPU0_SIMULATOR_OPERATORS_H

#include "simulator/Instruction.h"
#include "llvm/ADT/bit.h"
#include <numeric>

namespace cpu0::sim {

enum class Operator : uint8_t {
  Add,
  Subtract,
  Multiply,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight,
  ShiftRightSigned,
  RotateLeft,
  RotateRight,
  LeadingZeros, // Of the first operand.
  Gcd,
  // The rest give 1 or 0.
  Equal,
  Unequal,
  Less,
  LessSigned,
  AddOverflows,
  SubtractOverflows,
  FlagsAmong, // Whether $sw's N and Z are among a set of outcomes.
};

/// What N and Z can say. `cmp` never sets both, but a write to $sw can.
namespace outcome {
enum : uint32_t { Greater = 1, Less = 2, Equal = 4, Both = 8 };
} // namespace outcome

[[gnu::always_inline]] inline uint32_t apply(Operator Op, uint32_t X,
                                             uint32_t Y) {
  switch (Op) {
  case Operator::Add:
    return X + Y;
  case Operator::Subtract:
    return X - Y;
  case Operator::Multiply:
    return X * Y;
  case Operator::And:
    return X & Y;
  case Operator::Or:
    return X | Y;
  case Operator::Xor:
    return X ^ Y;
  case Operator::ShiftLeft:
    return Y < 32 ? X << Y : 0;
  case Operator::ShiftRight:
    return Y < 32 ? X >> Y : 0;
  case Operator::ShiftRightSigned:
    return int32_t(X) >> (Y < 32 ? Y : 31);
  case Operator::RotateLeft:
    return llvm::rotl(X, Y % 32);
  case Operator::RotateRight:
    return llvm::rotr(X, Y % 32);
  case Operator::LeadingZeros:
    return llvm::countl_zero(X);
  case Operator::Gcd:
    return std::gcd<int64_t, int64_t>(int32_t(X), int32_t(Y));
  case Operator::Equal:
    return X == Y;
  case Operator::Unequal:
    return X != Y;
  case Operator::Less:
    return X < Y;
  case Operator::LessSigned:
    return int32_t(X) < int32_t(Y);
  case Operator::AddOverflows:
    return (~(X ^ Y) & (X ^ (X + Y))) >> 31;
  case Operator::SubtractOverflows:
    return ((X ^ Y) & (X ^ (X - Y))) >> 31;
  case Operator::FlagsAmong:
    return Y >> (X & (status::Negative | status::Zero)) & 1;
  }
  return 0;
}

} // namespace cpu0::sim

#endif
