//===-- Linker.h - The linker as a library ----------------------*- C++ -*-===//

#ifndef CPU0_LINKER_LINKER_H
#define CPU0_LINKER_LINKER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace cpu0::linker {

class Optimizer;

/// Links as `cpu0-ld` does. \p Arguments are in the style of GNU ld, without a
/// program name. On an error, no output is written.
llvm::Error link(llvm::ArrayRef<std::string> Arguments);

/// The same, where the inputs may be bitcode too. (Bitcode.h)
llvm::Error link(llvm::ArrayRef<std::string> Arguments, Optimizer &Lto);

} // namespace cpu0::linker

#endif
