//===-- GradeBook.h - The folder that grades are kept in --------*- C++ -*-===//

#ifndef CPU0_CLASSROOM_GRADING_GRADEBOOK_H
#define CPU0_CLASSROOM_GRADING_GRADEBOOK_H

#include "classroom/grading/Grade.h"
#include "classroom/grading/Submissions.h"
#include "llvm/Support/raw_ostream.h"

namespace cpu0::classroom {

/// Each grade is stored as soon as it is known, so a run that is cut short
/// loses nothing, and late work can be added to a class.
class GradeBook {
public:
  /// Fails unless \p Folder is new, empty, or has grades for the same exercise.
  GradeBook(const Exercise &E, llvm::StringRef Folder);

  ~GradeBook();

  /// Gives each submission a folder of its own, even if two have one name.
  std::vector<std::string>
  assignFolders(llvm::ArrayRef<Submission> Class) const;

  std::optional<Grade> load(llvm::StringRef Name) const;
  void store(llvm::StringRef Name, const Grade &G) const;

  /// Writes the tables of all the grades in the folder.
  void summarize() const;

  /// For builds. It is emptied for each run.
  std::string getWorkFolder() const { return Folder + "/.work"; }

private:
  const Exercise &E;
  std::string Folder;
  std::unique_ptr<llvm::raw_fd_ostream> Lock;
};

} // namespace cpu0::classroom

#endif
