//===-- Options.h - The command line of `cpu0 dag` --------------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_OPTIONS_H
#define CPU0_DAGVIEW_OPTIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace cpu0::dagview {

/// One way to compile the input.
struct Configuration {
  std::vector<std::string> CompilerOptions;
  /// A learner's project, or nothing for our own backend.
  std::string Backend;

  /// As it would be typed.
  std::string text() const;
};

struct Options {
  std::string Input;
  std::string Folder = "dag";
  std::string Function;
  unsigned FirstLine = 0, LastLine = 0;
  unsigned MaxNodes = 300;
  bool AsText = false;
  bool Unfold = false;
  bool Open = false;
  bool Help = false;
  bool Version = false;
  /// One, or two to compare.
  std::vector<Configuration> Configurations;
};

extern const char Usage[];

llvm::Expected<Options> parseDagOptions(llvm::ArrayRef<std::string> Arguments);

} // namespace cpu0::dagview

#endif
