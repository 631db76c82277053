//===-- Debugger.h - GDB's commands, and some go backwards ------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_DEBUGGER_DEBUGGER_H
#define CPU0_SIMULATOR_DEBUGGER_DEBUGGER_H

#include "simulator/Loader.h"

namespace cpu0::sim {

struct DebuggerOptions {
  /// Run first, in order. "source FILE" runs a script.
  std::vector<std::string> Commands;
  /// Leave after those, and do not prompt.
  bool Batch = false;
  /// Loads the program afresh, for `run`.
  std::function<llvm::Expected<Program>()> Reload;
};

/// Talks on the standard streams. Fails if a command of a batch does.
llvm::Error debug(Program &P, const DebuggerOptions &Options);

} // namespace cpu0::sim

#endif
