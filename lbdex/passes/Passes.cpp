//===-- Passes.cpp - Makes the passes known to opt ------------------------===//

#include "lbdex/passes/Passes.h"
#include "lbdex/passes/Registration.h"
#include "llvm/Plugins/PassPlugin.h"

using namespace llvm;

void cpu0::registerPasses(PassBuilder &Builder) {
  registerPass<TraceAdds>(Builder, "trace-adds");
  registerPass<AddToSub>(Builder, "add-to-sub");
  registerPass<MultiplySubtract>(Builder, "multiply-subtract");
  registerPass<CountBlocks>(Builder, "count-blocks");
}

/// `opt -load-pass-plugin` looks for this function.
extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Cpu0Passes", "1", cpu0::registerPasses};
}
