//===-- Chapters.h - The chapters' manifests --------------------*- C++ -*-===//

#ifndef CPU0_CHAPTERS_CHAPTERS_H
#define CPU0_CHAPTERS_CHAPTERS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace cpu0 {

/// A program that a chapter can compile, and what it does when it runs.
struct Example {
  std::string File;
  std::string Options;
  int Status = 0;
  std::string Output;
};

/// What chapters/N-name/chapter.yaml says.
struct Chapter {
  std::string Number, Title, Goal;
  /// The files of backend/ that it adds, and those that it adds regions to.
  std::vector<std::string> Files, Regions;
  std::vector<Example> Examples;
  /// A command that fails, or runs more instructions, in the chapter before.
  std::string Shows;
  /// Its folder, from the root of the source.
  std::string Folder;
};

/// All chapters, in order. These fail if a manifest cannot be read.
llvm::ArrayRef<Chapter> getChapters();
const Chapter &getChapter(llvm::StringRef Number);

/// The chapter that adds the file with this name, or null.
const Chapter *findChapterOfFile(llvm::StringRef Path);

/// Whether chapter \p Number has what chapter \p Needed adds.
inline bool hasReached(llvm::StringRef Number, llvm::StringRef Needed) {
  return Number.compare_numeric(Needed) >= 0;
}

/// The names in a folder of the source, in order. None if it is missing.
std::vector<std::string> listSourceFolder(const llvm::Twine &Folder);

} // namespace cpu0

#endif
