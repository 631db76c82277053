//===-- Runtime.h - Where the driver finds the libraries --------*- C++ -*-===//
//
// The C and C++ libraries are compiled by our own compiler, once for each
// combination of options that cannot share them, when a link first needs it.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_RUNTIME_RUNTIME_H
#define CPU0_RUNTIME_RUNTIME_H

#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace cpu0::runtime {

struct Variant {
  bool LittleEndian = false;
  bool Cpu032I = false;
  bool StackArguments = false;
  /// The libraries themselves are position-independent. PIC objects need no
  /// such variant to be linked into a static executable.
  bool PIC = false;

  /// The variant's folder: "eb-cpu032II", "el-cpu032I-s32-pic".
  std::string name() const;
};

enum class Language { C, CXX };

/// The headers of one language's library. A C++ compiler searches the C++
/// folders, then Clang's own, then the C folders.
std::vector<std::string> headerFolders(Language Library);

/// What a link needs around the user's own files and options.
struct LinkArguments {
  std::vector<std::string> Before; ///< The start-up code.
  std::vector<std::string> After;  ///< -L options and archives.
};

/// Builds the libraries if they are missing, with progress on standard error.
/// Commands that race wait for one another. C++ programs get the C library too.
llvm::Expected<LinkArguments> linkArguments(const Variant &V, Language Program);

} // namespace cpu0::runtime

#endif
