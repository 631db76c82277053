//===-- Cut.h - One source file, as of one chapter --------------*- C++ -*-===//
//
// The backend's source says which chapter each part belongs to in three ways,
// and cutting it removes all trace of them. docs/chapters.md has the rules.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_CHAPTERS_CUT_H
#define CPU0_CHAPTERS_CUT_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace cpu0 {

/// Applies `// Chapter N` and `// Staging` comments. \p Comment is how comments
/// begin in this language.
std::string cutMarkers(llvm::StringRef Text, llvm::StringRef Chapter,
                       llvm::StringRef Comment);

/// Applies `let Predicates = [ChapterN] in {` in TableGen.
std::string cutPredicates(llvm::StringRef Text, llvm::StringRef Chapter);

/// Applies `if (X.hasChapterN())` in C++. The result needs formatting.
std::string cutGates(llvm::StringRef Text, llvm::StringRef Chapter);

/// Drops the lines that include a file which is not there yet.
std::string cutIncludes(llvm::StringRef Text,
                        llvm::function_ref<bool(llvm::StringRef)> IsMissing);

} // namespace cpu0

#endif
