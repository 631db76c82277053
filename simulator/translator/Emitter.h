//===-- Emitter.h - Semantics.h's words as host code ------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_TRANSLATOR_EMITTER_H
#define CPU0_SIMULATOR_TRANSLATOR_EMITTER_H

#include "simulator/Semantics.h"
#include "simulator/Summary.h"
#include "simulator/translator/HostState.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace cpu0::sim::host {

/// The engine that writes x86-64 instructions. Jumps are its caller's job.
class Emitter {
public:
  /// \p GiveUp returns a label that leaves this instruction to the interpreter.
  Emitter(x86::Assembler &Asm, const Memory &RAM,
          llvm::function_ref<asmjit::Label()> GiveUp)
      : Asm(Asm), RAM(RAM), GiveUp(GiveUp) {}

  static bool canEmit(const Summary &S);

  /// Call after changing the host's flags, or where control may come in.
  void forgetFlags() { Last.reset(); }
  /// Sets the host's flags, and says which of them mean that it holds.
  x86::CondCode test(const Formula &Condition);
  /// A host register, a word of the context, or an immediate.
  static asmjit::Operand place(Operand X);
  /// The same, but never an immediate: the only constant here is $zero.
  static asmjit::Operand source(Operand X);

  /// Whether the next load or store is likely to be to a port.
  bool ExpectPort = false;

  Formula get(unsigned R) { return Formula::ofRegister(R); }
  void set(unsigned R, const Formula &X);
  void setIf(const Formula &Condition, unsigned R, const Formula &X);
  void load(unsigned R, const Formula &Address, Width W);
  void store(const Formula &Address, const Formula &X, Width W);
  void compare(Operator Less, const Formula &X, const Formula &Y);
  void clearOverflow();
  void multiply(const Formula &X, const Formula &Y, bool Signed);
  void divide(const Formula &X, const Formula &Y, bool Signed);
  void branch(const Formula &, const Formula &) {}
  void jump(const Formula &) {}
  bool rarely(const Formula &Condition);
  void fault(Fault) {}

private:
  /// The block's latest comparison. A branch on its result can use the host's
  /// flags, and need not wait for the result to be stored and tested.
  struct Comparison {
    unsigned Result; // A register, or $sw.
    Operator Less;
    Operand X, Y;
    bool OperandsLive = true, InHostFlags = true;
  };

  void move(const asmjit::Operand &To, Operand From);
  void compareOperands(Operand X, Operand Y);
  x86::CondCode testStatusFlags(uint32_t Outcomes);
  x86::Mem address(const Formula &Address, Width W);
  void compute(unsigned R, Operand X, Formula::Step Step);
  void combine(asmjit::InstId Host, x86::Gp Into, Operand X, Operand Y);
  void setIfLess(x86::Gp Into, Operand X, Formula::Step Step);
  void shiftByConstant(x86::Gp Into, Operand X, Formula::Step Step);
  void shift(unsigned R, Operand X, Formula::Step Step);
  void noteWrite(unsigned R);
  void clobberFlags() {
    if (Last)
      Last->InHostFlags = false;
  }

  x86::Assembler &Asm;
  const Memory &RAM;
  llvm::function_ref<asmjit::Label()> GiveUp;
  std::optional<Comparison> Last;
};

} // namespace cpu0::sim::host

#endif
