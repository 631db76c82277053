//===-- Summary.h - An instruction's effects, as data -----------*- C++ -*-===//
//
// Running Semantics.h on Formulas instead of numbers tells what an instruction
// reads, writes and jumps to. The translator, the unwinder and the observers
// all learn about instructions this way.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_SIMULATOR_SUMMARY_H
#define CPU0_SIMULATOR_SUMMARY_H

#include "simulator/Operators.h"
#include "llvm/ADT/ArrayRef.h"
#include <optional>

namespace cpu0::sim {

/// A register or a constant.
struct Operand {
  bool IsRegister = false;
  uint32_t Value = 0;

  bool is(unsigned Register) const { return IsRegister && Value == Register; }
  bool isZero() const { return !IsRegister && Value == 0; }
  RegisterSet reads() const { return IsRegister ? setOf(Value) : 0; }
};

/// An operand and up to two operations on it, such as (b | c) ^ -1.
class Formula {
public:
  struct Step {
    Operator Op;
    Operand With;
  };

  Formula(uint32_t Constant = 0) : First{false, Constant} {}
  static Formula ofRegister(unsigned Register);

  Operand first() const { return First; }
  llvm::ArrayRef<Step> steps() const { return {Steps, NumSteps}; }
  bool isConstant() const { return !First.IsRegister && !NumSteps; }
  bool is(unsigned Register) const { return First.is(Register) && !NumSteps; }
  RegisterSet reads() const;
  uint32_t evaluate(const uint32_t *Registers) const;

  /// \p Y must be a bare operand.
  friend Formula apply(Operator Op, Formula X, const Formula &Y);

private:
  Operand First;
  Step Steps[2] = {};
  uint8_t NumSteps = 0;
};

#define CPU0_FORMULA_OPERATOR(Symbol, Name)                                    \
  inline Formula operator Symbol(const Formula &X, const Formula &Y) {         \
    return apply(Operator::Name, X, Y);                                        \
  }
CPU0_FORMULA_OPERATOR(+, Add)
CPU0_FORMULA_OPERATOR(-, Subtract)
CPU0_FORMULA_OPERATOR(*, Multiply)
CPU0_FORMULA_OPERATOR(&, And)
CPU0_FORMULA_OPERATOR(|, Or)
CPU0_FORMULA_OPERATOR(^, Xor)
#undef CPU0_FORMULA_OPERATOR
inline Formula operator~(const Formula &X) { return X ^ ~0u; }

/// What an instruction does when nothing rare happens.
struct Summary {
  struct Assignment {
    unsigned Register;
    Formula Value;
  };
  struct Access {
    bool IsStore;
    uint8_t Bytes;
    Formula Address;
    Formula Stored;
  };
  struct Transfer {
    Formula Condition, Target;
    bool HasSlot;

    bool isConditional() const {
      return !Condition.isConstant() || Condition.first().isZero();
    }
  };

  RegisterSet Reads = 0, Writes = 0;
  /// The last register that it sets to a formula.
  std::optional<Assignment> Assigns;
  std::optional<Access> Memory;
  std::optional<Transfer> Jump;
  /// Whether the fast engines may do it. They leave to Machine::step() what is
  /// illegal, may start an interrupt, or writes $zero.
  bool Ordinary = true;

  bool isCall() const { return Jump && (Writes & setOf(reg::LR)); }
  bool isReturn() const {
    return Jump && !isCall() && Jump->Target.is(reg::LR);
  }
};

Summary summarize(const Instruction &I, uint32_t Address);

} // namespace cpu0::sim

#endif
