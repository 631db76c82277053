//===-- Exercise.h - What a manifest declares -------------------*- C++ -*-===//
//
// docs/exercises.md describes each field for those who write exercises.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_CLASSROOM_EXERCISE_H
#define CPU0_CLASSROOM_EXERCISE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cpu0::classroom {

/// A change to the real source. It names its place by the text that is there,
/// so that it fails, and does not drift, when the source moves on.
struct Edit {
  std::string File;
  /// Either a function's name, for its body, or the first and last words of a
  /// stretch.
  std::string Body, From, To;
  std::string With;
};

/// A line of shell, which reads what the step before it wrote. Only one of the
/// two is set: a step runs the learner's code or ours, never both.
struct Step {
  std::string Yours, Toolchain;
};

/// How a test is run. All are lines of shell.
struct Method {
  /// Puts what the steps need in $IN.
  std::string Prepare;
  std::vector<Step> Steps;
  /// Prints and returns what the last step should.
  std::string Reference;
  /// For the learner: what the first test does, and where to look at a failure.
  std::string Show, Explore;

  /// Takes from \p Defaults whatever is not set.
  void inherit(const Method &Defaults);
};

struct Test : Method {
  std::string Name, File, Options;
  /// In place of the reference's.
  std::optional<std::string> Output;
  std::optional<int> Status;
  /// Limits on the simulator's counts, such as "instructions".
  std::map<std::string, uint64_t> AtMost;
  unsigned Points = 1;
  /// Only grading runs it, and no workspace holds its file.
  bool IsFurther = false;
};

/// A kind of workspace, from classroom/workspaces/workspaces.yaml.
struct Recipe : Method {
  /// Another recipe, whose method this one starts from.
  std::string Like;
  /// Whether it starts as the chapter's export.
  bool IsExport = false;
  /// Patterns for files of the toolchain's source.
  std::vector<std::string> Copy;
  /// Libraries of the toolchain, to link with as they are.
  std::vector<std::string> Prebuilt;
  /// Files of classroom/workspaces, for the workspace's tool/.
  std::vector<std::string> Tool;
  /// The end of its CMakeLists.txt.
  std::string CMake;
};

struct Exercise : Method {
  std::string Name, Title, Chapter, Kind, Time, Workspace;
  /// Paths in the workspace, or patterns for them.
  std::vector<std::string> Editable;
  /// The first two change the real source, and the third the solution.
  std::vector<Edit> Starter, Solution, Wrong;
  /// A later chapter whose source is the solution.
  std::string SolutionChapter;
  std::vector<Test> Tests;
  /// Where the manifest is.
  std::string Folder;

  /// Where a file that a test names is: in the exercise's own folder, or else
  /// in common/.
  std::string findFile(llvm::StringRef File) const;
};

/// What a workspace records, which is all that `check` and `hint` need.
struct WorkspaceRecord {
  static constexpr unsigned CurrentFormat = 1;
  unsigned Format = CurrentFormat;
  std::string Name, Title, Chapter;
  std::vector<std::string> Editable, Hints;
  std::vector<Test> Tests;
};

// These fail for a file that is missing or malformed.

/// Reads FOLDER/exercises.yaml, or ours if \p Folder is empty. Each test comes
/// back with its whole method.
std::vector<Exercise> readExercises(llvm::StringRef Folder);
const Exercise &findExercise(llvm::ArrayRef<Exercise> All,
                             llvm::StringRef Name);
const Recipe &getRecipe(llvm::StringRef Name);
WorkspaceRecord readRecord(llvm::StringRef Path);

std::string toYAML(WorkspaceRecord Record);
/// A manifest with just this exercise.
std::string toYAML(const Exercise &E);

bool matchesAny(llvm::ArrayRef<std::string> Patterns, llvm::StringRef Path);

} // namespace cpu0::classroom

#endif
