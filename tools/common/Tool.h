//===-- Tool.h - What every command does alike ------------------*- C++ -*-===//

#ifndef CPU0_TOOLS_COMMON_TOOL_H
#define CPU0_TOOLS_COMMON_TOOL_H

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace cpu0 {

/// Call first. Names the command in messages, and turns LLVM's fatal errors
/// into a message and status 1.
void initTool(llvm::StringRef Name);

/// Parses llvm::cl options, or exits. --help shows \p Overview and the options
/// of \p Shown; LLVM's hundreds of others still work.
void parseOptions(llvm::ArrayRef<const char *> Arguments,
                  llvm::StringRef Overview,
                  llvm::ArrayRef<const llvm::cl::OptionCategory *> Shown);

void printVersion(llvm::raw_ostream &OS);

/// Prints "NAME: error: ..." for each error, removes the files that are half
/// written, and exits with status 1.
[[noreturn]] void fail(llvm::Error E);
[[noreturn]] void fail(const llvm::Twine &Message);

inline void orFail(llvm::Error E) {
  if (E)
    fail(std::move(E));
}

template <typename T> T orFail(llvm::Expected<T> Value) {
  orFail(Value.takeError());
  return std::move(*Value);
}

/// Reads a file, or standard input for "-", or fails.
std::unique_ptr<llvm::MemoryBuffer> readFile(llvm::StringRef Path);

/// Writes a whole file or none of it, or standard output for "-", or fails.
void writeFile(llvm::StringRef Path, llvm::StringRef Contents);

/// An empty file that is removed with this object, or if the command fails.
class TemporaryFile {
  std::string Path;

public:
  explicit TemporaryFile(llvm::StringRef Extension = "");
  TemporaryFile(const TemporaryFile &) = delete;
  ~TemporaryFile();
  const std::string &getPath() const { return Path; }
};

/// Returns "; did you mean 'X'?" for the choice nearest to \p Given, or nothing
/// if none is near.
std::string suggest(llvm::StringRef Given,
                    llvm::ArrayRef<llvm::StringRef> Choices);

/// Fails if \p Argument is --NAME or --NAME=VALUE, and NAME is a slip of the
/// finger away from one of \p Names. For commands that pass the rest on.
void refuseMisspelling(llvm::StringRef Argument,
                       llvm::ArrayRef<llvm::StringRef> Names);

/// The path of another of our commands: they all lie in one folder.
std::string siblingTool(llvm::StringRef Name);

/// Runs a program on our standard streams and returns its exit status.
int runProgram(llvm::ArrayRef<std::string> Command);

} // namespace cpu0

#endif
