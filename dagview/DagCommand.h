//===-- DagCommand.h - `cpu0 dag` -------------------------------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_DAGCOMMAND_H
#define CPU0_DAGVIEW_DAGCOMMAND_H

#include "llvm/ADT/ArrayRef.h"
#include <string>

namespace cpu0::dagview {

/// Takes the arguments after "dag", and returns the exit status.
int runDagCommand(llvm::ArrayRef<std::string> Arguments);

} // namespace cpu0::dagview

#endif
