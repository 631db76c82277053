//===-- IRInput.h - Reads IR for the backend --------------------*- C++ -*-===//
//
// cpu0-llc and cpu0-opt take IR made for Cpu0, for MIPS as the textbook's
// readers make it, or for no machine at all.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_TOOLS_CPU0_LLC_IRINPUT_H
#define CPU0_TOOLS_CPU0_LLC_IRINPUT_H

#include "tools/common/Machine.h"
#include "llvm/CodeGen/MIRParser/MIRParser.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Target/TargetMachine.h"

namespace cpu0 {

/// The options that --help shows.
llvm::cl::OptionCategory &getIRToolCategory();

/// Parses the command line, with the options that choose the machine.
void parseIRToolOptions(llvm::ArrayRef<const char *> Arguments,
                        llvm::StringRef Overview);

/// Fails if the options ask for a machine that the backend is not.
Machine getMachineFromOptions();

/// A verified module, and a target machine for it. What the options leave open
/// is taken from the module.
struct IRInput {
  llvm::LLVMContext Context;
  std::unique_ptr<llvm::MIRParser> MachineIR; // For a .mir file.
  std::unique_ptr<llvm::Module> Module;
  Machine Target;
  std::unique_ptr<llvm::TargetMachine> TM;

  /// Fails for bad input. So does any later error in the context.
  IRInput(llvm::StringRef Path, llvm::CodeGenOptLevel Level);
};

} // namespace cpu0

#endif
