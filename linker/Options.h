//===-- Options.h - The linker's command line -------------------*- C++ -*-===//

#ifndef CPU0_LINKER_OPTIONS_H
#define CPU0_LINKER_OPTIONS_H

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <vector>

namespace cpu0::linker {

/// A file or a -l, with the switches that were in force where it stood.
struct Input {
  std::string Name;
  bool IsLibrary = false, StaticOnly = false, WholeArchive = false,
       AsNeeded = false;
};

struct ExplainOptions {
  enum { Off, Text, Html } Format = Off;
  std::vector<std::string> Only; ///< Symbols and files; none means all.

  /// Takes the value of one --explain: nothing, "html", a symbol or a file.
  void add(llvm::StringRef Value);
  bool wantsFile(llvm::StringRef Path) const;
  bool wantsSymbol(llvm::StringRef Name) const;
};

/// Options.td says what each means.
struct Options {
  std::vector<Input> Inputs;
  std::vector<std::string> SearchPaths, Scripts, Definitions, Undefined,
      Wrapped, RunPaths, LinkPaths;
  llvm::StringMap<uint32_t> SectionStarts;
  std::string Output = "a.out", Entry, SoName, Map;
  std::optional<llvm::endianness> Endian;
  ExplainOptions Explain;
  unsigned LtoLevel = 2;
  bool Help = false, Version = false, PrintScript = false;
  bool Shared = false, Pie = false, Relocatable = false, Binary = false;
  bool GcSections = false, PrintGcSections = false, PrintMemoryUsage = false;
  bool StripSymbols = false, StripDebug = false, EhFrameHeader = false;
  bool AllowDuplicates = false, FatalWarnings = false;
  bool ExportAll = false, Symbolic = false, NoUndefined = false,
       AllowLibraryUndefined = false, BindNow = false, PatchCode = false;

  bool isPositionIndependent() const { return Shared || Pie; }

  static llvm::Expected<Options> parse(llvm::ArrayRef<std::string> Arguments);
  static void printHelp(llvm::raw_ostream &OS);
};

} // namespace cpu0::linker

#endif
