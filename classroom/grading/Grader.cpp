//===-- Grader.cpp - Builds and tests one submission after another --------===//

#include "classroom/grading/Grader.h"
#include "chapters/ProjectBuild.h"
#include "classroom/Versions.h"
#include "tools/common/Paths.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SHA256.h"

using namespace llvm;

namespace cpu0::classroom {

/// Past this many tests that had to be stopped, the rest would only cost time.
constexpr unsigned MostStopped = 3;

static void runOrFail(ArrayRef<std::string> Command) {
  Finished Result = runLimited(Command, "", BuildLimits);
  if (!Result.succeeded())
    fail("cannot set up a workspace: " + Result.Err + Result.Excess);
}

/// The sandbox may run as another user. Nobody else can reach these folders.
static void share(StringRef Folder, StringRef Rights) {
  runOrFail({"chmod", "-R", "a+" + Rights.str(), Folder.str()});
}

Grader::Grader(const Exercise &E, const Project &Starter, const Sandbox &Box)
    : E(E), Starter(Starter), Box(Box) {
  for (const Test &T : E.Tests)
    TestFiles.merge(getTestFiles(E, T));
}

std::string Grader::getFingerprint(const Submission &S) const {
  SHA256 Hash;
  auto Add = [&](StringRef Text) {
    Hash.update(utostr(Text.size()) + ":");
    Hash.update(Text);
  };
  Add(toYAML(E));
  Add(S.Problem);
  for (const Project *Files : {&Starter, &TestFiles, &S.Files})
    for (const auto &[Path, Text] : *Files)
      if (Files != &Starter || matchesAny(E.Editable, Path)) {
        Add(Path);
        Add(Text);
      }
  return toHex(Hash.final(), /*LowerCase=*/true);
}

Finished Grader::build(StringRef Workspace, StringRef Line) const {
  share(Workspace, "rwX");
  if (!Starter.count("CMakeLists.txt"))
    return {};
  return Box.run({Job::Build,
                  Line.str(),
                  Workspace.str(),
                  "",
                  {{"LLVM_CONFIG", getLLVMPath("bin/llvm-config")}}});
}

void Grader::prepare(StringRef Folder) {
  Work = Folder;
  TemporaryFolder Sources;
  updateFiles(TestFiles, Sources.getPath());
  for (const Test &T : E.Tests)
    Tests.emplace_back(T, E.Chapter, Sources.getPath(),
                       Work + "/inputs/" + utostr(Tests.size()));
  share(Work + "/inputs", "rX");

  // The hooks are part of the toolchain, which the build must not see.
  updateFiles(Starter, Work + "/starter");
  Finished Built = build(Work + "/starter",
                         "cmake -GNinja -S . -B build -DTOOLCHAIN_HOOKS=none "
                         "\"-DLLVM_CONFIG=$LLVM_CONFIG\" && ninja -C build");
  if (!Built.succeeded())
    fail("the starter of '" + E.Name + "' does not build in the sandbox:\n" +
         Built.Out + Built.Err + Built.Excess);
}

/// Names files as the learner knows them.
static std::string hideWorkspace(StringRef Text) {
  return join(split(Text, "/workspace/"), "");
}

static std::string describeBuild(const Finished &Built) {
  return (Built.Excess.empty()
              ? "It does not build.\n"
              : "Its build " + Built.Excess + ", and was stopped.\n") +
         excerpt(hideWorkspace(tidyBuildLog(Built.Out + Built.Err)), 60);
}

void Grader::runTests(StringRef Workspace, Grade &G) const {
  constexpr const char *Statuses[] = {"passed", "failed", "crashed", "stopped"};
  Outcome::Kind Worst = Outcome::Passed;
  unsigned Stopped = 0;
  for (auto [T, Marks] : zip_equal(Tests, G.Tests)) {
    if (Stopped == MostStopped) {
      Marks.Message = "not run, since earlier tests had to be stopped\n";
      continue;
    }
    Outcome Result = T.judge(Box, Workspace);
    Marks.HasPassed = Result.Is == Outcome::Passed;
    Marks.Score = Marks.HasPassed ? Marks.MostScore : 0;
    Marks.Message = hideWorkspace(Result.Message);
    Marks.Instructions = Result.Counts["instructions"];
    Stopped += Result.Is == Outcome::OverLimit;
    Worst = std::max(Worst, Result.Is);
  }
  G.Status = Statuses[Worst];
}

bool Grader::mustRun(const Submission &S) const {
  return !std::includes(Starter.begin(), Starter.end(), S.Files.begin(),
                        S.Files.end());
}

Grade Grader::grade(const Submission &S, bool IsOnlyOne) const {
  Grade G{S.Name, S.Id, S.Status, S.Problem, getFingerprint(S)};
  for (const Test &T : E.Tests)
    G.Tests.push_back({T.Name, "", 0, T.Points, 0, false, T.IsFurther});
  if (!S.Status.empty())
    return G;
  if (!mustRun(S)) {
    G.Status = "unchanged";
    G.Message = "This is the starter, with no change.";
    return G;
  }

  TemporaryFolder Own(Work + "/submission");
  std::string Workspace = Work + "/starter";
  if (!IsOnlyOne) {
    runOrFail({"cp", "-a", "--reflink=auto", Workspace, Own.getPath()});
    Workspace = Own.getPath() + "/starter";
  }
  updateFiles(S.Files, Workspace);
  if (Finished Built = build(Workspace, "ninja -j2 -C build");
      !Built.succeeded()) {
    G.Status = "does not build";
    G.Message = describeBuild(Built);
    return G;
  }
  runTests(Workspace, G);
  return G;
}

} // namespace cpu0::classroom
