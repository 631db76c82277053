//===-- Verify.cpp - Proves that exercises test what they set -------------===//

#include "classroom/Verify.h"
#include "classroom/Files.h"
#include "classroom/Workspace.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cpu0::classroom {

/// Exercises take turns in one folder, which saves precompiling LLVM's headers
/// for each.
static void becomeVersion(const Exercise &E, Project Files, StringRef Folder) {
  for (const Test &T : E.Tests)
    Files.merge(getTestFiles(E, T));
  makeFolder(Folder);
  for (const std::string &Path : listFiles(Folder, isGeneratedFolder))
    if (!Files.count(Path))
      sys::fs::remove(Folder + "/" + Path);
  updateFiles(Files, Folder);
}

static bool verifyVersion(const Exercise &E, StringRef Version,
                          const Project &Files, StringRef Folder,
                          bool IsVerbose) {
  becomeVersion(E, Files, Folder);
  outs() << formatv("{0}: the {1} ", E.Name, Version);
  if (Error Problem = buildWorkspace(Folder)) {
    outs() << "does not build\n" << toString(std::move(Problem)) << '\n';
    return false;
  }

  std::vector<Outcome> Outcomes = runTests(E.Tests, E.Chapter, Folder);
  unsigned Failed = 0, FailedVisibly = 0;
  for (auto [T, Result] : zip_equal(E.Tests, Outcomes))
    if (Result.Is != Outcome::Passed) {
      ++Failed;
      FailedVisibly += !T.IsFurther;
    }
  bool IsRight = Version == "solution"  ? Failed == 0
                 : Version == "starter" ? FailedVisibly > 0
                                        : Failed > 0;
  outs() << formatv("fails {0} of {1} tests{2}\n", Failed, Outcomes.size(),
                    IsRight ? "" : ", which is NOT AS IT SHOULD BE");
  if (IsVerbose || !IsRight)
    for (auto [T, Result] : zip_equal(E.Tests, Outcomes))
      printOutcome(outs(), T, Result);
  outs().flush();
  return IsRight;
}

bool verify(ArrayRef<Exercise> Exercises, StringRef Root, bool IsVerbose) {
  bool AllRight = true;
  for (const Exercise &E : Exercises) {
    Versions Made = makeVersions(E);
    std::string Folder =
        (Root + "/" +
         (getRecipe(E.Workspace).IsExport ? "export" : E.Workspace))
            .str();
    AllRight &= verifyVersion(E, "starter", getWorkspaceFiles(E, Made.Starter),
                              Folder, IsVerbose);
    AllRight &= verifyVersion(E, "solution", Made.Solution, Folder, IsVerbose);
    if (Made.Wrong)
      AllRight &=
          verifyVersion(E, "wrong answer", *Made.Wrong, Folder, IsVerbose);
  }
  return AllRight;
}

} // namespace cpu0::classroom
