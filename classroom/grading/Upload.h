//===-- Upload.h - Lists a folder or a zip file from a learner --*- C++ -*-===//

#ifndef CPU0_CLASSROOM_GRADING_UPLOAD_H
#define CPU0_CLASSROOM_GRADING_UPLOAD_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace cpu0::classroom {

struct Entry {
  /// From the top of the upload. A zip file inside it counts as a folder.
  std::string Path;
  bool IsFolder = false;
  /// Only for a file that was wanted.
  std::optional<std::string> Contents;
  /// Why a wanted file, a folder or a zip file could not be read.
  std::string Problem;
};

/// Reads the files whose names are \p Wanted, and only lists the others. It
/// writes nothing and follows no symbolic link, so whatever a learner sends can
/// reach none of the instructor's files. The folder \p Skipped is left out.
std::vector<Entry> listUpload(llvm::StringRef Path,
                              llvm::function_ref<bool(llvm::StringRef)> Wanted,
                              llvm::StringRef Skipped);

inline bool isZip(llvm::StringRef Name) {
  return Name.ends_with_insensitive(".zip");
}

} // namespace cpu0::classroom

#endif
