//===-- Export.h - A chapter as a project of its own ------------*- C++ -*-===//

#ifndef CPU0_CHAPTERS_EXPORT_H
#define CPU0_CHAPTERS_EXPORT_H

#include "chapters/Chapters.h"
#include <map>

namespace cpu0 {

/// Each file's path and contents.
using Project = std::map<std::string, std::string>;

/// The backend's source as of \p C, formatted.
Project getBackendAt(const Chapter &C);

/// All that `cpu0 chapter export` writes, with the target called \p Name.
Project getProjectAt(const Chapter &C, llvm::StringRef Name = "Cpu0");

/// Applies clang-format, if \p Path is C++.
std::string formatSource(llvm::StringRef Path, std::string Text);

/// Prints the patch that makes \p After of \p Before, the backend's part first.
void printPatch(const Project &Before, const Project &After);

/// Fails, having written nothing, unless \p Folder is empty or new.
void writeProject(const Project &Files, llvm::StringRef Folder);

} // namespace cpu0

#endif
