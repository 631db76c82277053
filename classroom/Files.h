//===-- Files.h - Folders of text files -------------------------*- C++ -*-===//

#ifndef CPU0_CLASSROOM_FILES_H
#define CPU0_CLASSROOM_FILES_H

#include "chapters/Export.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace cpu0::classroom {

/// The text as UTF-8, with no byte-order mark, and with lines that end in \n.
std::string cleanText(llvm::StringRef Bytes);

/// Reads a file through cleanText, or fails.
std::string readText(const llvm::Twine &Path);

/// Text from a learner or a program, made safe for a terminal and for JSON.
std::string makePrintable(llvm::StringRef Text);

/// The regular files under \p Folder, in order and by their paths from it.
/// Symbolic links are left out, and so are the folders that \p Skip names.
std::vector<std::string>
listFiles(llvm::StringRef Folder,
          llvm::function_ref<bool(llvm::StringRef Path)> Skip = nullptr);

/// Writes those of \p Files that differ, so that a build repeats no work.
void updateFiles(const Project &Files, llvm::StringRef Folder);

void makeFolder(const llvm::Twine &Path);
std::string makeAbsolute(llvm::StringRef Path);

/// A new folder that only we can enter, and that goes with this object.
class TemporaryFolder {
  std::string Path;

public:
  /// A relative \p Prefix is in the system's temporary folder.
  explicit TemporaryFolder(const llvm::Twine &Prefix = "cpu0");
  TemporaryFolder(const TemporaryFolder &) = delete;
  ~TemporaryFolder();
  const std::string &getPath() const { return Path; }
};

} // namespace cpu0::classroom

#endif
