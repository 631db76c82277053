//===-- Grader.h - Builds and tests one submission after another ----------===//

#ifndef CPU0_CLASSROOM_GRADING_GRADER_H
#define CPU0_CLASSROOM_GRADING_GRADER_H

#include "classroom/Files.h"
#include "classroom/Judge.h"
#include "classroom/grading/Grade.h"
#include "classroom/grading/Submissions.h"

namespace cpu0::classroom {

class Grader {
public:
  Grader(const Exercise &E, const Project &Starter, const Sandbox &Box);

  std::string getFingerprint(const Submission &S) const;

  /// Whether there is anything in it to build and test.
  bool mustRun(const Submission &S) const;

  /// Prepares the tests, and builds the starter. Each submission then starts
  /// from a copy of that build, and compiles only its own files.
  void prepare(llvm::StringRef Folder);

  /// Several threads may call this at once. With \p IsOnlyOne, it builds in the
  /// starter's folder, for a sandbox that cannot move a copy to that path.
  Grade grade(const Submission &S, bool IsOnlyOne) const;

private:
  Finished build(llvm::StringRef Workspace, llvm::StringRef Line) const;
  void runTests(llvm::StringRef Workspace, Grade &G) const;

  const Exercise &E;
  const Project &Starter;
  const Sandbox &Box;
  Project TestFiles;
  std::string Work;
  std::vector<PreparedTest> Tests;
};

} // namespace cpu0::classroom

#endif
