//===-- Judge.h - Runs a test, and says what is wrong -----------*- C++ -*-===//

#ifndef CPU0_CLASSROOM_JUDGE_H
#define CPU0_CLASSROOM_JUDGE_H

#include "classroom/Exercise.h"
#include "classroom/Sandbox.h"

namespace cpu0::classroom {

struct Outcome {
  enum Kind { Passed, Failed, Crashed, OverLimit };
  Kind Is = Passed;
  /// For the learner: expected against actual, and where to look next.
  std::string Message;
  /// What the simulator counted, if the program ran rightly.
  std::map<std::string, uint64_t> Counts;
};

/// A test with its inputs made and its right result known, to be put to any
/// number of answers.
class PreparedTest {
public:
  /// \p Files is a folder with the test's files in checks/, and \p Inputs a new
  /// one for what it prepares. Fails if the toolchain cannot run the test.
  PreparedTest(const Test &T, llvm::StringRef Chapter, llvm::StringRef Files,
               llvm::StringRef Inputs);

  Outcome judge(const Sandbox &Box, llvm::StringRef Workspace) const;

  /// What the test's `show` line prints.
  std::string show(llvm::StringRef Workspace) const;

  const Test &getTest() const { return T; }

private:
  Job makeJob(Job::Kind Kind, llvm::StringRef Line,
              llvm::StringRef Workspace) const;
  Outcome runSteps(const Sandbox &Box, llvm::StringRef Workspace) const;
  Outcome compare(const Finished &Last) const;

  Test T;
  std::string Inputs;
  std::map<std::string, std::string> Variables;
  /// These stay in this process, where no answer can read them.
  std::string ExpectedOutput;
  int ExpectedStatus = 0;
};

/// The start of a program's messages, fit to print.
std::string excerpt(llvm::StringRef Text, unsigned MostLines = 25);
std::string indentLines(llvm::StringRef Text, unsigned Columns);

} // namespace cpu0::classroom

#endif
