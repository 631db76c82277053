//===-- ProjectBuild.h - Builds a learner's CMake project -------*- C++ -*-===//

#ifndef CPU0_CHAPTERS_PROJECTBUILD_H
#define CPU0_CHAPTERS_PROJECTBUILD_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace cpu0 {

/// What an export includes, to have its DAGs captured.
std::string getLearnerHooksPath();

/// Brings FOLDER/build up to date. The error has the compiler's messages.
llvm::Error buildProject(llvm::StringRef Folder);

/// A build's output without Ninja's progress, and the commands that it repeats.
std::string tidyBuildLog(llvm::StringRef Log);

} // namespace cpu0

#endif
