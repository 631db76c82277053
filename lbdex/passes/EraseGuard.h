//===-- EraseGuard.h - Explains the erasing of a used value -----*- C++ -*-===//
//
// An LLVM with assertions stops at this mistake. The packaged one leaves the
// users pointing at freed memory, and crashes some time later.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_LBDEX_PASSES_ERASEGUARD_H
#define CPU0_LBDEX_PASSES_ERASEGUARD_H

#include "llvm/IR/PassManager.h"
#include "llvm/IR/ValueHandle.h"
#include <list>

namespace cpu0 {

/// While it lives, erasing an instruction of the module that is still used ends
/// the program with an explanation.
class EraseGuard {
  /// LLVM calls a handle back when its value is deleted. By then the value is
  /// half gone, so its text is taken beforehand.
  struct Watcher final : llvm::CallbackVH {
    Watcher(llvm::Value &V, const EraseGuard &Guard)
        : CallbackVH(&V), Guard(Guard) {}
    void deleted() override;
    const EraseGuard &Guard;
  };

  std::string describe(const llvm::Value *V) const;

  std::list<Watcher> Watchers;
  mutable llvm::DenseMap<const llvm::Value *, std::string> Texts;

public:
  explicit EraseGuard(llvm::Module &M);
};

template <typename Pass> struct Guarded : Pass {
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &Analyses) {
    EraseGuard Guard(M);
    return Pass::run(M, Analyses);
  }
};

} // namespace cpu0

#endif
