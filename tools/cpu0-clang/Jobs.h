//===-- Jobs.h - The steps of a compilation ---------------------*- C++ -*-===//
//
// Clang's driver plans the steps as commands. We carry each out in this
// process, which saves starting a program for it.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_TOOLS_CPU0_CLANG_JOBS_H
#define CPU0_TOOLS_CPU0_CLANG_JOBS_H

#include "tools/cpu0-clang/Options.h"

namespace cpu0 {

struct Toolchain {
  CompilerOptions Options;
  /// Whether a link needs the C++ library.
  bool HasCXX = false;
  /// The arguments of the running compilation, if its IR has no source lines.
  llvm::ArrayRef<const char *> JobWithoutLines;

  /// Runs Clang's front end with `-cc1` arguments. False if it printed errors.
  bool compile(llvm::ArrayRef<const char *> Arguments, bool IsLastJob);

  /// The backend has failed. Repeats that job with lines, so that it fails with
  /// a message that names one. Returns if there is no better message.
  void failWithLine();

  /// Compiles IR with --backend's llc, and assembles the result with ours.
  bool runLearnerBackend(llvm::StringRef Bitcode, unsigned Level,
                         llvm::StringRef Output, bool WantsObject) const;

  /// Links, given the arguments that Clang would give to gcc.
  void link(llvm::ArrayRef<const char *> Arguments) const;
};

/// Adds what the options of the link mean for compiling, and the other way
/// round.
void addLinkerDefaults(CompilerOptions &Options);

/// Acts as cpu0-ld, which hands over the links that have bitcode.
int runLinker(const std::vector<std::string> &Arguments);

} // namespace cpu0

#endif
