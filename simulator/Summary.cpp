//===-- Summary.cpp - An instruction's effects, as data -------------------===//

#include "simulator/Summary.h"
#include "simulator/Semantics.h"

namespace cpu0::sim {

Formula Formula::ofRegister(unsigned Register) {
  Formula Result;
  if (Register != reg::Zero)
    Result.First = {true, Register};
  return Result;
}

RegisterSet Formula::reads() const {
  RegisterSet Result = First.reads();
  for (const Step &S : steps())
    Result |= S.With.reads();
  return Result;
}

uint32_t Formula::evaluate(const uint32_t *Registers) const {
  auto Read = [&](Operand X) {
    return X.IsRegister ? Registers[X.Value] : X.Value;
  };
  uint32_t Result = Read(First);
  for (const Step &S : steps())
    Result = apply(S.Op, Result, Read(S.With));
  return Result;
}

Formula apply(Operator Op, Formula X, const Formula &Y) {
  if (X.isConstant() && Y.isConstant())
    return apply(Op, X.First.Value, Y.First.Value);
  if (Op == Operator::Add || Op == Operator::Or || Op == Operator::Xor) {
    if (Y.First.isZero())
      return X;
    if (X.isConstant() && X.First.isZero())
      return Y;
  }
  X.Steps[X.NumSteps++] = {Op, Y.First};
  return X;
}

namespace {

/// The engine that only takes notes.
struct Summarizer {
  Summary &S;

  Formula get(unsigned R) { return Formula::ofRegister(R); }
  void write(unsigned R) {
    S.Writes |= setOf(R) & ~setOf(reg::Zero);
    S.Ordinary &= R != reg::Zero && R != reg::SW;
  }
  void set(unsigned R, const Formula &X) {
    write(R);
    S.Reads |= X.reads();
    S.Assigns = {R, X};
  }
  void setIf(const Formula &Condition, unsigned R, const Formula &X) {
    write(R);
    S.Reads |= Condition.reads() | X.reads();
  }
  void load(unsigned R, const Formula &Address, Width W) {
    write(R);
    S.Reads |= Address.reads();
    S.Memory = {false, W.Bytes, Address, {}};
  }
  void store(const Formula &Address, const Formula &X, Width W) {
    S.Reads |= Address.reads() | X.reads();
    S.Memory = {true, W.Bytes, Address, X};
  }
  void compare(Operator, const Formula &X, const Formula &Y) {
    S.Reads |= X.reads() | Y.reads();
    S.Writes |= setOf(reg::SW);
  }
  void clearOverflow() { S.Writes |= setOf(reg::SW); }
  void multiply(const Formula &X, const Formula &Y, bool) {
    S.Reads |= X.reads() | Y.reads();
    S.Writes |= setOf(reg::HI) | setOf(reg::LO);
  }
  void divide(const Formula &X, const Formula &Y, bool Signed) {
    multiply(X, Y, Signed);
  }
  void branch(const Formula &Condition, const Formula &Target) {
    S.Reads |= Condition.reads() | Target.reads();
    S.Jump = {Condition, Target, /*HasSlot=*/true};
  }
  void jump(const Formula &Target) {
    S.Reads |= Target.reads();
    S.Jump = {true, Target, /*HasSlot=*/false};
  }
  bool rarely(const Formula &Condition) {
    S.Reads |= Condition.reads();
    return false;
  }
  void fault(Fault) { S.Ordinary = false; }
};

} // namespace

Summary summarize(const Instruction &I, uint32_t Address) {
  Summary Result;
  Summarizer Engine{Result};
  execute(Engine, I.Op, I, Address);
  return Result;
}

} // namespace cpu0::sim
