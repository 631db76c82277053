//===-- Options.h - The simulator's command line ----------------*- C++ -*-===//

#ifndef CPU0_TOOLS_CPU0_SIM_OPTIONS_H
#define CPU0_TOOLS_CPU0_SIM_OPTIONS_H

#include "simulator/Run.h"
#include "simulator/debugger/Debugger.h"
#include "simulator/verilog/VerilogRun.h"

namespace cpu0::sim {

enum class Format { Text, Json };

struct Options {
  std::string Input, Folder;
  LoadOptions Loading;
  uint64_t Limit;
  Engine Choice;
  std::optional<Format> Stats;
  /// The function to trace, or empty for all.
  std::optional<std::string> Trace;
  /// How many instructions to draw.
  std::optional<uint64_t> Pipeline;
  bool Profile, CheckAbi, LockStep;
  std::optional<VerilogTool> Verilog;
  std::optional<DebuggerOptions> Debug;
};

/// Exits on a mistake. Loading.Objects has all the files, and Input the first.
Options readOptions(llvm::ArrayRef<const char *> Arguments);

} // namespace cpu0::sim

#endif
