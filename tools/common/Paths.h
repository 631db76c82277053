//===-- Paths.h - Where the toolchain's files are ---------------*- C++ -*-===//
//
// A build tree and an install have one layout (see cmake/Layout.cmake), and a
// command finds it from its own place, so that no path is compiled in.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_TOOLS_COMMON_PATHS_H
#define CPU0_TOOLS_COMMON_PATHS_H

#include "llvm/ADT/Twine.h"
#include <string>

namespace cpu0 {

/// What was built: "bin/cpu0-sim", "lib/libCpu0MC.a". It may be read-only.
std::string getToolchainPath(const llvm::Twine &Path);

/// Our own source: "backend/Cpu0.td", "lbdex/input". It may be read-only.
std::string getSourcePath(const llvm::Twine &Path);

/// The LLVM that we were built against: "bin/llvm-config", "include", "lib".
std::string getLLVMPath(const llvm::Twine &Path);

/// A place for what is built on first use; the caller makes the folders. Each
/// installed build has its own in the user's cache. A build tree is its own.
std::string getCachePath(const llvm::Twine &Path);

/// Finds a program on the PATH, or fails and names the package that has it.
std::string findProgram(llvm::StringRef Name, llvm::StringRef Package);

} // namespace cpu0

#endif
