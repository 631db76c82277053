//===-- Names.h - A program's names as text and as file names ---*- C++ -*-===//

#ifndef CPU0_DAGVIEW_NAMES_H
#define CPU0_DAGVIEW_NAMES_H

#include "llvm/ADT/StringMap.h"
#include <string>

namespace cpu0::dagview {

/// Returns valid UTF-8 on one line: control characters are spelt as in IR.
std::string printable(llvm::StringRef Text);

/// Returns \p Text as it must stand between the quotes of a DOT label.
std::string escapeLabel(llvm::StringRef Text);

/// Returns \p Argument as a shell reads it back.
std::string quoteForShell(llvm::StringRef Argument);

/// Hands out the names in one folder. They are harmless in a path, a URL and a
/// shell, and differ from each other in more than letter case.
class FileNames {
public:
  std::string take(llvm::StringRef Name);

private:
  llvm::StringMap<unsigned> Uses;
};

} // namespace cpu0::dagview

#endif
