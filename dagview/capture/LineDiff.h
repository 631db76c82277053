//===-- LineDiff.h - The difference between two listings --------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_CAPTURE_LINEDIFF_H
#define CPU0_DAGVIEW_CAPTURE_LINEDIFF_H

#include "llvm/ADT/ArrayRef.h"
#include <string>

namespace cpu0::dagview {

struct LineDiff {
  std::vector<unsigned> Rows;
  /// For each row: ' ' if it stays, '-' if it goes and '+' if it comes.
  std::string Marks;
};

/// A shortest diff of two lists in which no number stands twice.
LineDiff diffLines(llvm::ArrayRef<unsigned> Old, llvm::ArrayRef<unsigned> New);

} // namespace cpu0::dagview

#endif
