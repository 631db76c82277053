//===-- Compile.h - Runs the compiler with the capture on -------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_COMPILE_H
#define CPU0_DAGVIEW_COMPILE_H

#include "dagview/Options.h"
#include "dagview/Recording.h"

namespace cpu0::dagview {

/// If the backend fails part of the way, the recording says so and holds what
/// came before. The compiler's messages go to standard error.
llvm::Expected<Recording> compile(const Options &O, const Configuration &C);

} // namespace cpu0::dagview

#endif
