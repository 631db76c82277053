//===-- AddToSub.cpp - Replaces one instruction with another --------------===//
//
// This changes what the program means, so that running it shows the pass at
// work: 4 + 5 + 3 gives -4.
//
//===----------------------------------------------------------------------===//

#include "lbdex/passes/Passes.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

PreservedAnalyses cpu0::AddToSub::run(Module &M, ModuleAnalysisManager &) {
  for (Function &F : M)
    // This range steps on before the body runs, so the body may erase.
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      if (I.getOpcode() != Instruction::Add)
        continue;
      // An IRBuilder would fold 4 - 5 to a constant, and leave no sub to see.
      Instruction *Sub = BinaryOperator::CreateSub(
          I.getOperand(0), I.getOperand(1), "", I.getIterator());
      Sub->takeName(&I);
      Sub->setDebugLoc(I.getDebugLoc());
      I.replaceAllUsesWith(Sub);
      I.eraseFromParent();
    }
  return PreservedAnalyses::none();
}
