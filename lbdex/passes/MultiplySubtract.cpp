//===-- MultiplySubtract.cpp - Rewrites a pattern of two instructions -----===//
//
// A + B + C becomes A * B - C. A longer sum is taken from the left, and each
// add is rewritten once: A + B + C + D becomes A * B - C + D.
//
//===----------------------------------------------------------------------===//

#include "lbdex/passes/Passes.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

/// Rewrites \p Outer if it is the second add of the pattern.
static void rewrite(Instruction &Outer) {
  Value *A, *B, *C;
  if (!match(&Outer, m_Add(m_Add(m_Value(A), m_Value(B)), m_Value(C))))
    return;
  auto *Inner = dyn_cast<Instruction>(Outer.getOperand(0));
  IRBuilder<> Builder(&Outer);
  Outer.replaceAllUsesWith(
      Builder.CreateSub(Builder.CreateMul(A, B, "product"), C, "difference"));
  Outer.eraseFromParent();
  // Something else may still want A + B.
  if (Inner && Inner->use_empty())
    Inner->eraseFromParent();
}

PreservedAnalyses cpu0::MultiplySubtract::run(Module &M,
                                              ModuleAnalysisManager &) {
  for (Function &F : M) {
    // Blocks can lie in any order, so an inner add may come after its outer
    // one. A weak handle turns null when its instruction is erased.
    SmallVector<WeakVH> Instructions(make_pointer_range(instructions(F)));
    for (Value *I : Instructions)
      if (I)
        rewrite(*cast<Instruction>(I));
  }
  return PreservedAnalyses::none();
}
