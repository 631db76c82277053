//===-- OptionNames.h - The options of cpu0-sim -----------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_OPTIONNAMES_H
#define CPU0_SIMULATOR_OPTIONNAMES_H

#include "llvm/ADT/StringRef.h"

namespace cpu0::sim {

/// Each is written --NAME or --NAME=VALUE. `cpu0 run` and `cpu0 debug` pass
/// these on to the simulator, and the rest to the compiler.
constexpr llvm::StringLiteral OptionNames[] = {
    "batch",    "check-abi", "command",
    "cpu",      "debug",     "dir",
    "endian",   "engine",    "max-instructions",
    "memory",   "pipeline",  "profile",
    "stats",    "trace",     "verilog",
    "ex",       "lockstep",  "base",
    "bind-now", "explain",   "library-path"};

/// Those of them that need a value, which may also be the next argument.
constexpr llvm::StringLiteral OptionsWithValues[] = {
    "base",  "command",      "cpu",
    "dir",   "endian",       "engine",
    "ex",    "library-path", "max-instructions",
    "memory"};

} // namespace cpu0::sim

#endif
