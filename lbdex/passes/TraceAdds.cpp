//===-- TraceAdds.cpp - Inserts an instruction before each add ------------===//

#include "lbdex/passes/Passes.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

/// Adds a call of printf("%d + %d\n", Left, Right) where \p Builder points.
static void print(IRBuilder<> &Builder, Value *Left, Value *Right) {
  FunctionCallee Printf =
      Builder.GetInsertBlock()->getModule()->getOrInsertFunction(
          "printf", FunctionType::get(Builder.getInt32Ty(), Builder.getPtrTy(),
                                      /*isVarArg=*/true));
  Builder.CreateCall(
      Printf, {Builder.CreateGlobalString("%d + %d\n", "format"), Left, Right});
}

PreservedAnalyses cpu0::TraceAdds::run(Module &M, ModuleAnalysisManager &) {
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (I.getOpcode() == Instruction::Add && I.getType()->isIntegerTy(32)) {
        // A builder made from an instruction inserts just before it.
        IRBuilder<> Builder(&I);
        print(Builder, I.getOperand(0), I.getOperand(1));
      }
  return PreservedAnalyses::none();
}
