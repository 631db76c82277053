//===-- Grade.h - One submission's result -----------------------*- C++ -*-===//

#ifndef CPU0_CLASSROOM_GRADING_GRADE_H
#define CPU0_CLASSROOM_GRADING_GRADE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace cpu0::classroom {

struct TestGrade {
  std::string Name, Message;
  uint64_t Score = 0, MostScore = 0, Instructions = 0;
  bool HasPassed = false, IsFurther = false;
};

struct Grade {
  std::string Name, Id;
  /// A word for the table, and what the learner should know besides the tests.
  std::string Status, Message;
  /// Of the exercise and the files. While it is the same, so is the grade.
  std::string Fingerprint;
  std::vector<TestGrade> Tests;

  uint64_t total(uint64_t TestGrade::*Field) const {
    uint64_t Sum = 0;
    for (const TestGrade &T : Tests)
      Sum += T.*Field;
    return Sum;
  }
};

/// Gradescope's results.json, which is also how a grade is stored.
std::string toResults(const Grade &G);
/// Nothing if there is no such file. Fails for one that it cannot understand.
std::optional<Grade> readResults(llvm::StringRef Path);

std::string toFeedback(const Grade &G, llvm::StringRef Title);
std::string toCSV(llvm::ArrayRef<Grade> Class);
std::string toJUnit(llvm::ArrayRef<Grade> Class);

} // namespace cpu0::classroom

#endif
