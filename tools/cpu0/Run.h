//===-- Run.h - Compiles a program and runs it ------------------*- C++ -*-===//

#ifndef CPU0_TOOLS_CPU0_RUN_H
#define CPU0_TOOLS_CPU0_RUN_H

#include "llvm/ADT/ArrayRef.h"
#include <string>

namespace cpu0 {

int runRunCommand(llvm::ArrayRef<std::string> Arguments);
int runDebugCommand(llvm::ArrayRef<std::string> Arguments);

} // namespace cpu0

#endif
