//===-- Cpu0Costs.h - What the IR optimiser is told about Cpu0 --*- C++ -*-===//

#ifndef CPU0_CPU0COSTS_H
#define CPU0_CPU0COSTS_H

#include "Cpu0TargetMachine.h"
#include "llvm/CodeGen/BasicTTIImpl.h"

namespace llvm {

/// Most answers follow from the legality table. These do not.
class Cpu0TTIImpl final : public BasicTTIImplBase<Cpu0TTIImpl> {
  using TTI = TargetTransformInfo;
  const Cpu0Subtarget &Subtarget;

public:
  Cpu0TTIImpl(const Cpu0TargetMachine &TM, const Function &F)
      : BasicTTIImplBase(&TM, F.getDataLayout()), Subtarget(TM.getSubtarget()) {
  }

  const Cpu0Subtarget *getST() const { return &Subtarget; }
  const Cpu0TargetLowering *getTLI() const {
    return Subtarget.getTargetLowering();
  }

  unsigned getNumberOfRegisters(unsigned ClassID) const override;
  bool hasDivRemOp(Type *Ty, bool IsSigned) const override;
  bool isLSRCostLess(const TTI::LSRCost &A,
                     const TTI::LSRCost &B) const override;
  bool shouldDropLSRSolutionIfLessProfitable() const override { return true; }
  bool areInlineCompatible(const Function *, const Function *) const override {
    return true;
  }

  // Chapter 13.10: Cpu0Unrolling.cpp
  void getUnrollingPreferences(Loop *L, ScalarEvolution &SE,
                               TTI::UnrollingPreferences &Preferences,
                               OptimizationRemarkEmitter *) const override;
};

} // namespace llvm

#endif
