//===-- Registration.h - Gives a pass a name for -passes= -------*- C++ -*-===//

#ifndef CPU0_LBDEX_PASSES_REGISTRATION_H
#define CPU0_LBDEX_PASSES_REGISTRATION_H

#include "lbdex/passes/EraseGuard.h"
#include "llvm/Passes/PassBuilder.h"

namespace cpu0 {

template <typename Pass>
void registerPass(llvm::PassBuilder &Builder, llvm::StringRef Name) {
  Builder.registerPipelineParsingCallback(
      [Name](llvm::StringRef Wanted, llvm::ModulePassManager &Pipeline,
             llvm::ArrayRef<llvm::PassBuilder::PipelineElement>) {
        if (Wanted == Name)
          Pipeline.addPass(Guarded<Pass>());
        return Wanted == Name;
      });
}

} // namespace cpu0

#endif
