//===-- LearnerBackend.h - An exported backend, in use ----------*- C++ -*-===//

#ifndef CPU0_CHAPTERS_LEARNERBACKEND_H
#define CPU0_CHAPTERS_LEARNERBACKEND_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace cpu0 {

/// What export.yaml says of a project that `cpu0 chapter export` wrote.
struct LearnerBackend {
  unsigned Format = 0;
  std::string Chapter;
  /// "cpu0", or what --name made of it.
  std::string Target;
  std::string Folder;

  /// Fails if \p Folder holds no such project.
  explicit LearnerBackend(llvm::StringRef Folder);

  /// Brings its llc up to date and returns the path, or fails after showing the
  /// compiler's errors.
  std::string build() const;

  /// How this backend spells an option such as -cpu0-reserve-gp.
  std::string spell(llvm::StringRef Option) const;
};

} // namespace cpu0

#endif
