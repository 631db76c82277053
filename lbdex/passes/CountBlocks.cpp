//===-- CountBlocks.cpp - Instruments a program to count its blocks -------===//
//
// Profilers and coverage tools start like this. The counter is private to the
// module, so each module that is instrumented prints its own.
//
//===----------------------------------------------------------------------===//

#include "lbdex/passes/Passes.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

/// Has the program print "blocks: N" as it exits.
static void reportAtExit(Module &M, GlobalVariable *Counter) {
  IRBuilder<> Builder(M.getContext());
  Function *Report =
      Function::Create(FunctionType::get(Builder.getVoidTy(), false),
                       GlobalValue::InternalLinkage, "report_blocks", M);
  Builder.SetInsertPoint(BasicBlock::Create(M.getContext(), "entry", Report));
  FunctionCallee Printf = M.getOrInsertFunction(
      "printf", FunctionType::get(Builder.getInt32Ty(), Builder.getPtrTy(),
                                  /*isVarArg=*/true));
  Builder.CreateCall(Printf,
                     {Builder.CreateGlobalString("blocks: %u\n", "format"),
                      Builder.CreateLoad(Builder.getInt32Ty(), Counter)});
  Builder.CreateRetVoid();
  appendToGlobalDtors(M, Report, /*Priority=*/0);
}

PreservedAnalyses cpu0::CountBlocks::run(Module &M, ModuleAnalysisManager &) {
  Type *Word = Type::getInt32Ty(M.getContext());
  auto *Counter = new GlobalVariable(M, Word, /*isConstant=*/false,
                                     GlobalValue::InternalLinkage,
                                     ConstantInt::get(Word, 0), "blocks");
  for (Function &F : M) {
    // The function may have promised to touch no memory.
    if (!F.isIntrinsic())
      F.removeFnAttr(Attribute::Memory);
    for (BasicBlock &BB : F) {
      // Phis and landing pads must stay first in their block.
      IRBuilder<> Builder(&BB, BB.getFirstInsertionPt());
      Value *Count = Builder.CreateLoad(Word, Counter, "count");
      Builder.CreateStore(Builder.CreateAdd(Count, Builder.getInt32(1)),
                          Counter);
    }
  }
  // Last, so that the report's own block is not counted.
  reportAtExit(M, Counter);
  return PreservedAnalyses::none();
}
