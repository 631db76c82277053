//===-- Process.h - Runs a program that may never stop ----------*- C++ -*-===//

#ifndef CPU0_CLASSROOM_PROCESS_H
#define CPU0_CLASSROOM_PROCESS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace cpu0::classroom {

/// For a program and all that it starts, together.
struct Limits {
  unsigned CpuSeconds, MemoryMiB, FileMiB;
};

constexpr Limits StepLimits = {10, 1024, 16};
/// Enough to compile a whole backend.
constexpr Limits BuildLimits = {300, 3072, 512};

struct Finished {
  /// As a shell gives it: 128 and up for a signal.
  int Status = 0;
  std::string Out, Err;
  /// Which limit it was stopped for, such as "took more than 10 s".
  std::string Excess;

  bool succeeded() const { return Status == 0 && Excess.empty(); }
};

/// Stops the program and its descendants once they pass the limits on time,
/// memory or output.
Finished runLimited(llvm::ArrayRef<std::string> Command, llvm::StringRef Input,
                    const Limits &Most);

} // namespace cpu0::classroom

#endif
