//===-- Scratch.h - A file that lasts as long as its owner ------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_SCRATCH_H
#define CPU0_DAGVIEW_SCRATCH_H

#include "tools/common/Tool.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Signals.h"

namespace cpu0::dagview {

/// A temporary file. It is removed on a failure or an interrupt too.
class ScratchFile {
public:
  explicit ScratchFile(llvm::StringRef Suffix) {
    if (auto Error = llvm::sys::fs::createTemporaryFile("cpu0", Suffix, Path))
      fail("cannot make a temporary file: " + Error.message());
    llvm::sys::RemoveFileOnSignal(Path);
  }
  ScratchFile(const ScratchFile &) = delete;
  ~ScratchFile() {
    llvm::sys::fs::remove(Path);
    llvm::sys::DontRemoveFileOnSignal(Path);
  }

  std::string path() const { return std::string(Path); }
  /// Empty if a program that failed has removed it.
  std::unique_ptr<llvm::MemoryBuffer> read() const {
    return llvm::sys::fs::exists(Path) ? readFile(Path)
                                       : llvm::MemoryBuffer::getMemBuffer("");
  }

private:
  llvm::SmallString<64> Path;
};

} // namespace cpu0::dagview

#endif
