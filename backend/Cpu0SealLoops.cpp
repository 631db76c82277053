//===-- Cpu0SealLoops.cpp - Keeps strength reduction within its loop ------===//
//
// If a loop starts from where an earlier loop's counter stopped, strength
// reduction computes its start values by adding more counters to the earlier
// loop. That loop then pays on every turn, in registers that Cpu0 cannot spare.
// A `freeze` on the way out costs nothing and hides where the value came from.
//
//===----------------------------------------------------------------------===//

#include "Cpu0.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"
#include "llvm/InitializePasses.h"
#include "llvm/Transforms/Utils.h"

using namespace llvm;

namespace {

struct Cpu0SealLoops : FunctionPass {
  static inline char ID;
  Cpu0SealLoops() : FunctionPass(ID) {}
  bool runOnFunction(Function &F) override;
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<LoopInfoWrapperPass>();
    AU.addRequiredID(LCSSAID); // Every value leaves a loop through a phi.
    AU.setPreservesCFG();
  }
};

} // namespace

/// Whether \p V is a phi at the head of \p L, or one step on from it.
static bool isCounter(const Value *V, const Loop &L) {
  if (isa<GetElementPtrInst, AddOperator>(V))
    V = cast<User>(V)->getOperand(0);
  const auto *Phi = dyn_cast<PHINode>(V);
  return Phi && Phi->getParent() == L.getHeader();
}

bool Cpu0SealLoops::runOnFunction(Function &F) {
  bool Changed = false;
  for (const Loop *L :
       getAnalysis<LoopInfoWrapperPass>().getLoopInfo().getLoopsInPreorder()) {
    SmallVector<BasicBlock *> Exits;
    L->getUniqueExitBlocks(Exits);
    for (BasicBlock *Exit : Exits)
      for (PHINode &Leaving : Exit->phis()) {
        if (!Leaving.hasConstantValue() ||
            !isCounter(Leaving.hasConstantValue(), *L))
          continue;
        auto *Sealed = new FreezeInst(&Leaving, Leaving.getName() + ".sealed",
                                      Exit->getFirstInsertionPt());
        Leaving.replaceUsesWithIf(
            Sealed, [&](Use &U) { return U.getUser() != Sealed; });
        Changed = true;
      }
  }
  return Changed;
}

INITIALIZE_PASS_BEGIN(Cpu0SealLoops, "cpu0-seal-loops", "Cpu0 loop sealing",
                      false, false)
INITIALIZE_PASS_DEPENDENCY(LoopInfoWrapperPass)
INITIALIZE_PASS_DEPENDENCY(LCSSAWrapperPass)
INITIALIZE_PASS_END(Cpu0SealLoops, "cpu0-seal-loops", "Cpu0 loop sealing",
                    false, false)

FunctionPass *llvm::createCpu0SealLoops() { return new Cpu0SealLoops(); }
