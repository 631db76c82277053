//===-- PatternChapter.h - The chapter that adds a pattern ------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_PATTERNCHAPTER_H
#define CPU0_DAGVIEW_PATTERNCHAPTER_H

#include "llvm/ADT/StringRef.h"

namespace cpu0::dagview {

/// The first chapter whose export of \p File holds \p Definition, or nothing if
/// the pattern is a learner's own.
llvm::StringRef chapterOfPattern(llvm::StringRef File,
                                 llvm::StringRef Definition);

} // namespace cpu0::dagview

#endif
