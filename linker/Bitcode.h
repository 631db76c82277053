//===-- Bitcode.h - Linking files of LLVM IR --------------------*- C++ -*-===//
//
// With -flto an "object" holds bitcode. Its symbols are resolved like any
// others. Once all are known, the files are optimised as one program, in which
// whatever no real object uses is private; the result joins the link as one
// more object.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_LINKER_BITCODE_H
#define CPU0_LINKER_BITCODE_H

#include "linker/ElfFile.h"
#include "linker/Options.h"

namespace cpu0::linker {

/// What a file of bitcode would be as an object.
struct BitcodeFile {
  /// The byte order, machine, flags and global symbols; a section, if any code.
  ElfFile Elf;
  std::vector<llvm::StringRef> Comdats; ///< For each symbol, or empty.
};

/// The linker's verdict on one symbol of one file.
struct Resolution {
  bool Prevails;      ///< This is the definition that won.
  bool IsUsedOutside; ///< Something other than bitcode may refer to it.
  bool IsFinal;       ///< The loader will not replace it.
  bool IsRedefined;   ///< --wrap or the script will.
};

/// The linker's library has no optimiser of its own, which keeps it small and
/// quick to start. createOptimizer(), of Lto.cpp, makes one.
class Optimizer {
public:
  virtual ~Optimizer() = default;

  virtual llvm::Expected<BitcodeFile> read(llvm::MemoryBufferRef File) = 0;

  /// The functions that code generation may call unasked, such as memcpy.
  virtual std::vector<llvm::StringRef> libraryCalls() const = 0;

  /// Takes a verdict for each symbol of each file read, and returns objects.
  virtual llvm::Expected<std::vector<std::string>>
  compile(const Options &Opts,
          llvm::ArrayRef<std::vector<Resolution>> Resolutions) = 0;
};

/// Needs the backend to be registered.
std::unique_ptr<Optimizer> createOptimizer();

/// The byte order and ELF flags that a file of bitcode was compiled for.
llvm::Expected<ElfFile> readBitcodeHeader(llvm::MemoryBufferRef File);

/// The error of a link that has met bitcode, and was given no Optimizer.
class NeedsOptimizer
    : public llvm::ErrorInfo<NeedsOptimizer, llvm::StringError> {
public:
  using ErrorInfo::ErrorInfo;
  static inline char ID;
};

} // namespace cpu0::linker

#endif
