//===-- Options.h - The options that Clang's driver lacks -------*- C++ -*-===//

#ifndef CPU0_TOOLS_CPU0_CLANG_OPTIONS_H
#define CPU0_TOOLS_CPU0_CLANG_OPTIONS_H

#include "chapters/LearnerBackend.h"
#include "tools/common/Machine.h"

namespace cpu0 {

struct CompilerOptions {
  Machine Target;
  /// Whether the user chose these, or objects being linked may.
  bool HasByteOrder = false, HasConvention = false;
  /// A learner's backend, to use in place of ours, with its llc and the command
  /// that it should suggest when it cannot select.
  std::optional<LearnerBackend> Backend;
  std::string LearnerLlc, DagCommand;
  /// What -O says, for a link with -flto.
  std::optional<unsigned> LtoLevel;
  /// -mllvm's values, and options such as -cpu0-use-small-section.
  std::vector<std::string> ForBackend;
  /// Everything else.
  std::vector<const char *> ForClang;
};

/// Answers --help and --version, and fails for a bad value.
CompilerOptions takeCpu0Options(llvm::ArrayRef<const char *> Arguments);

} // namespace cpu0

#endif
