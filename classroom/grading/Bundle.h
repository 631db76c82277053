//===-- Bundle.h - An autograder for Gradescope -----------------*- C++ -*-===//

#ifndef CPU0_CLASSROOM_GRADING_BUNDLE_H
#define CPU0_CLASSROOM_GRADING_BUNDLE_H

#include "classroom/Exercise.h"

namespace cpu0::classroom {

/// Writes a zip file with the exercise and Gradescope's two scripts, and with
/// \p Package, the toolchain's .deb, unless that is empty.
void writeBundle(const Exercise &E, llvm::StringRef Package,
                 llvm::StringRef Path);

} // namespace cpu0::classroom

#endif
