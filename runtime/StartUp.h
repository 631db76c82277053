//===-- StartUp.h - The run time for loose objects --------------*- C++ -*-===//

#ifndef CPU0_RUNTIME_STARTUP_H
#define CPU0_RUNTIME_STARTUP_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace cpu0::runtime {

/// Returns the linker's arguments for these objects. If they have a `main` but
/// no `_start`, that includes the start-up code and the libraries that suit.
llvm::Expected<std::vector<std::string>>
withStartUp(llvm::ArrayRef<std::string> Objects);

} // namespace cpu0::runtime

#endif
