//===-- Verify.h - Proves that exercises test what they set -----*- C++ -*-===//

#ifndef CPU0_CLASSROOM_VERIFY_H
#define CPU0_CLASSROOM_VERIFY_H

#include "classroom/Exercise.h"

namespace cpu0::classroom {

/// For each exercise: the starter builds and fails a visible test, the solution
/// passes all tests, and the wrong answer builds and fails one. Builds in
/// \p Folder. With \p IsVerbose, prints each test's outcome.
bool verify(llvm::ArrayRef<Exercise> Exercises, llvm::StringRef Folder,
            bool IsVerbose);

} // namespace cpu0::classroom

#endif
