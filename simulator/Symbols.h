//===-- Symbols.h - Names and source lines for addresses --------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_SYMBOLS_H
#define CPU0_SIMULATOR_SYMBOLS_H

#include "simulator/Loader.h"
#include "llvm/ADT/StringMap.h"

namespace llvm {
class DWARFContext;
} // namespace llvm

namespace cpu0::sim {

struct Symbol {
  llvm::StringRef Name;
  uint32_t Address, Size;
  bool IsCode;
  /// Whether other files can refer to it.
  bool IsExternal;
  /// False for a bare label, which reaches to the next symbol.
  bool IsSized;

  /// Demangled.
  std::string readableName() const;
  /// By its own name, or by its C++ name with or without the parameters.
  bool isCalled(llvm::StringRef Given) const;
};

struct SourceLocation {
  std::string Function;
  /// The file as the compiler was told it, and where it is.
  std::string File, Path;
  unsigned Line = 0;

  /// "main at hello.c:3", or as much of that as is known.
  std::string describe() const;
};

/// Reads nothing until it is asked, so a run without a fault pays nothing.
class Symbols {
public:
  explicit Symbols(const Program &P);
  ~Symbols();

  /// Sorted by address.
  llvm::ArrayRef<Symbol> all();
  const Symbol *containing(uint32_t Address);
  /// Every symbol that isCalled() so.
  std::vector<const Symbol *> named(llvm::StringRef Name);
  /// "main+8", or nothing.
  std::string nameOf(uint32_t Address);

  /// The innermost inlined function first. Never empty.
  std::vector<SourceLocation> locate(uint32_t Address);
  /// The text of a line, if its file can be read.
  std::optional<llvm::StringRef> sourceLine(llvm::StringRef Path,
                                            unsigned Line);

  struct DebugInfo {
    llvm::DWARFContext *Dwarf;
    uint32_t Bias;
  };
  /// One for each module.
  std::vector<DebugInfo> debugInfo();

private:
  struct OpenModule;
  struct SourceFile;
  void readModules();
  void readSymbols(const OpenModule &From);

  const Program &P;
  bool HaveRead = false;
  std::vector<OpenModule> Modules;
  std::vector<Symbol> Sorted;
  llvm::StringMap<std::unique_ptr<SourceFile>> Sources;
};

} // namespace cpu0::sim

#endif
