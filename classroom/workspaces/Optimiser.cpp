//===-- Optimiser.cpp - Optimises IR with this backend's costs ------------===//

#include "Cpu0Registration.h"
#include "tools/common/Tool.h"
#include "tools/cpu0-llc/IRInput.h"
#include "llvm-c/Transforms/PassBuilder.h"

using namespace llvm;
using namespace cpu0;

static cl::opt<std::string> InputPath(cl::Positional, cl::desc("<file.bc>"),
                                      cl::init("-"),
                                      cl::cat(getIRToolCategory()));

int main(int Argc, const char **Argv) {
  initTool("cpu0-opt");
  initializeBackend();
  parseIRToolOptions(ArrayRef(Argv, Argc), "Prints IR after the passes of -O2");

  IRInput Input(InputPath, CodeGenOptLevel::Default);
  orFail(unwrap(
      LLVMRunPasses(wrap(Input.Module.get()), "default<O2>",
                    reinterpret_cast<LLVMTargetMachineRef>(Input.TM.get()),
                    LLVMCreatePassBuilderOptions())));
  outs() << *Input.Module;
}
