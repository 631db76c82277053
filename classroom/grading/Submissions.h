//===-- Submissions.h - Who handed in what ----------------------*- C++ -*-===//

#ifndef CPU0_CLASSROOM_GRADING_SUBMISSIONS_H
#define CPU0_CLASSROOM_GRADING_SUBMISSIONS_H

#include "chapters/Export.h"
#include "classroom/Exercise.h"
#include "classroom/grading/Upload.h"

namespace cpu0::classroom {

struct Submission {
  /// The id is the learning platform's, if it gave one.
  std::string Name, Id;
  /// The editable files that it has, by their paths in a workspace.
  Project Files;
  /// If it cannot be graded: a word for the table, and why.
  std::string Status, Problem;
};

class SubmissionFinder {
public:
  /// \p Skipped is a folder that holds no submission.
  SubmissionFinder(const Exercise &E, const Project &Starter,
                   llvm::StringRef Skipped);

  /// \p Upload is one submission, or a platform's export of a class.
  /// If \p MayBeFolderOfFolders, it may also be a class with no such marks.
  std::vector<Submission> find(llvm::StringRef Upload,
                               bool MayBeFolderOfFolders) const;

  /// Takes \p Upload as one submission, whatever it looks like.
  Submission findOne(llvm::StringRef Upload) const;

private:
  std::vector<Entry> list(llvm::StringRef Upload) const;
  bool isInPlace(llvm::StringRef Path) const;
  Submission collect(std::string Name, std::string Id,
                     llvm::ArrayRef<Entry> Entries) const;

  const Exercise &E;
  std::vector<std::string> Paths;
  std::string Skipped;
};

} // namespace cpu0::classroom

#endif
