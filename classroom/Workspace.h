//===-- Workspace.h - A learner's folder for one exercise -------*- C++ -*-===//
//
// A workspace holds all that it needs, in .exercise/ beside the source: a
// record with its tests and hints, and a copy of the starter. So it can be
// handed out, and outlives changes to the exercise that it came from.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_CLASSROOM_WORKSPACE_H
#define CPU0_CLASSROOM_WORKSPACE_H

#include "classroom/Judge.h"
#include "classroom/Versions.h"

namespace cpu0::classroom {

/// The files of a new workspace.
Project getWorkspaceFiles(const Exercise &E, const Project &Starter);

/// Whether a folder at this path in a workspace is none of the learner's work.
bool isGeneratedFolder(llvm::StringRef Path);

class Workspace {
public:
  /// Opens the workspace that \p Folder is or lies in, or fails.
  explicit Workspace(llvm::StringRef Folder);

  /// Builds, runs the tests and reports. Returns whether all passed.
  bool check() const;
  /// Checks again after each edit, for ever.
  [[noreturn]] void watch() const;
  /// Prints the hints so far, and one more.
  void hint() const;
  /// Puts the starter back, after saving what it replaces.
  void reset() const;

private:
  Project readEditable(llvm::StringRef Root) const;
  void warnOfOtherEdits() const;

  std::string Folder, StarterFolder;
  WorkspaceRecord Record;
};

/// Brings a workspace's programs up to date. The error has the compiler's.
llvm::Error buildWorkspace(llvm::StringRef Folder);

/// Prepares and runs tests side by side, with no sandbox.
std::vector<Outcome> runTests(llvm::ArrayRef<Test> Tests,
                              llvm::StringRef Chapter, llvm::StringRef Folder);

/// A line for a test that passed, and more for one that did not.
void printOutcome(llvm::raw_ostream &OS, const Test &T, const Outcome &Result);

} // namespace cpu0::classroom

#endif
