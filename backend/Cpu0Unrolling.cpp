//===-- Cpu0Unrolling.cpp - Which loops are worth unrolling ---------------===//
//
// Each turn of a loop pays for a branch and for stepping its pointers.
// Unrolled, it pays once for several turns, since the steps become offsets.
//
//===----------------------------------------------------------------------===//

#include "Cpu0Costs.h"
#include "llvm/Analysis/LoopInfo.h"

using namespace llvm;

void Cpu0TTIImpl::getUnrollingPreferences(
    Loop *L, ScalarEvolution &, TTI::UnrollingPreferences &Preferences,
    OptimizationRemarkEmitter *) const {
  // Staging
  if (!Subtarget.hasChapter13_10())
    return;

  Preferences.OptSizeThreshold = Preferences.PartialOptSizeThreshold = 0;

  // Beside a call or a branch of its own, a loop's overhead hardly counts.
  auto IsCall = [&](const Instruction &I) {
    const auto *Call = dyn_cast<CallBase>(&I);
    return Call && (!Call->getCalledFunction() ||
                    isLoweredToCall(Call->getCalledFunction()));
  };
  if (L->getNumBlocks() > 1 || any_of(*L->getHeader(), IsCall))
    return;

  // At 60 instructions a turn, the overhead is down to a few per cent.
  Preferences.Partial = Preferences.UpperBound = true;
  Preferences.PartialThreshold = 60;

  // An unknown count needs a second loop for the turns that are left over.
  if (getTLI()->getTargetMachine().getOptLevel() ==
      CodeGenOptLevel::Aggressive) {
    Preferences.Runtime = true;
    Preferences.DefaultUnrollRuntimeCount = 4;
    Preferences.PartialThreshold = 100;
  }
}
