//===-- Locate.h - cpu0 book and cpu0 where ---------------------*- C++ -*-===//

#ifndef CPU0_TOOLS_CPU0_LOCATE_H
#define CPU0_TOOLS_CPU0_LOCATE_H

#include "llvm/ADT/ArrayRef.h"
#include <string>

namespace cpu0 {

int runBookCommand(llvm::ArrayRef<std::string> Arguments);
int runWhereCommand(llvm::ArrayRef<std::string> Arguments);

} // namespace cpu0

#endif
