//===-- Plugin.cpp - Gives opt your pass, as -passes=yours ----------------===//

#include "lbdex/passes/Passes.h"
#include "lbdex/passes/Registration.h"
#include "llvm/Plugins/PassPlugin.h"

using namespace llvm;

// The workspace's CMakeLists.txt defines YOUR_PASS.
extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Exercise", "1", [](PassBuilder &Builder) {
            cpu0::registerPass<cpu0::YOUR_PASS>(Builder, "yours");
          }};
}
