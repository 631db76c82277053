//===-- Passes.h - Small passes over IR, to learn from ----------*- C++ -*-===//
//
// A pass is a class with a method `run`, which returns the analyses that are
// still true after it. Passes.cpp gives each its name on the command line.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_LBDEX_PASSES_PASSES_H
#define CPU0_LBDEX_PASSES_PASSES_H

#include "llvm/IR/PassManager.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace cpu0 {

/// trace-adds: prints the operands of each 32-bit add, just before it.
struct TraceAdds : llvm::PassInfoMixin<TraceAdds> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// add-to-sub: turns each add into a sub.
struct AddToSub : llvm::PassInfoMixin<AddToSub> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// multiply-subtract: rewrites A + B + C into A * B - C.
struct MultiplySubtract : llvm::PassInfoMixin<MultiplySubtract> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// count-blocks: has the program print how many blocks it ran.
struct CountBlocks : llvm::PassInfoMixin<CountBlocks> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// Lets -passes= name them.
void registerPasses(llvm::PassBuilder &Builder);

} // namespace cpu0

#endif
