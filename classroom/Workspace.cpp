//===-- Workspace.cpp - A learner's folder for one exercise ---------------===//

#include "classroom/Workspace.h"
#include "chapters/ProjectBuild.h"
#include "classroom/Files.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Chrono.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"
#include <thread>

using namespace llvm;

namespace cpu0::classroom {

static const std::string RecordPath = ".exercise/workspace.yaml",
                         StarterPath = ".exercise/starter",
                         HintsSeenPath = ".exercise/hints-seen";

static constexpr char TaskFrame[] = R"(# {0}

Chapter {1}, about {2}. Edit `{3}`.

{4}

```sh
cpu0 exercise check    # builds and tests; --watch repeats it after each edit
cpu0 exercise hint     # one more each time
cpu0 exercise reset    # starts again, and keeps a backup
```
)";

Project getWorkspaceFiles(const Exercise &E, const Project &Starter) {
  Project Files = Starter;
  WorkspaceRecord Record;
  Record.Name = E.Name;
  Record.Title = E.Title;
  Record.Chapter = E.Chapter;
  Record.Editable = E.Editable;
  for (const Test &T : E.Tests)
    if (!T.IsFurther) {
      Record.Tests.push_back(T);
      Files.merge(getTestFiles(E, T));
    }
  for (const auto &[Path, Text] : Project(Files))
    if (!StringRef(Path).starts_with("prebuilt/") && Path != ".gitignore")
      Files[StarterPath + "/" + Path] = Text;
  Files[".gitignore"] = "/build/\n/backups/\n/dags/\n";

  std::string Text = readText(E.findFile("task.md"));
  SmallVector<StringRef> Parts;
  StringRef(Text).split(Parts, "\n## Hint\n");
  for (StringRef Hint : drop_begin(Parts))
    Record.Hints.push_back(Hint.trim().str());
  Files["TASK.md"] = formatv(TaskFrame, E.Title, E.Chapter, E.Time,
                             join(E.Editable, "`, `"), Parts[0].trim());
  Files[RecordPath] = toYAML(std::move(Record));
  return Files;
}

bool isGeneratedFolder(StringRef Path) {
  StringRef Name = sys::path::filename(Path);
  return Name.starts_with(".") ||
         is_contained<StringRef>({"build", "backups", "dags", "__MACOSX"},
                                 Name);
}

Error buildWorkspace(StringRef Folder) {
  return sys::fs::exists(Folder + "/CMakeLists.txt") ? buildProject(Folder)
                                                     : Error::success();
}

std::vector<Outcome> runTests(ArrayRef<Test> Tests, StringRef Chapter,
                              StringRef Folder) {
  TemporaryFolder Inputs;
  std::vector<Outcome> Outcomes(Tests.size());
  parallelFor(0, Tests.size(), [&](size_t I) {
    Outcomes[I] = PreparedTest(Tests[I], Chapter, Folder,
                               Inputs.getPath() + "/" + utostr(I))
                      .judge(Sandbox(), Folder);
  });
  return Outcomes;
}

void printOutcome(raw_ostream &OS, const Test &T, const Outcome &Result) {
  bool Passed = Result.Is == Outcome::Passed;
  WithColor(OS, Passed ? raw_ostream::GREEN : raw_ostream::RED, /*Bold=*/true)
      << (Passed ? "pass  " : "FAIL  ");
  OS << T.Name;
  for (const auto &[Name, Most] : T.AtMost)
    if (Passed)
      OS << formatv(" ({0:N} {1}, of at most {2:N})", Result.Counts.at(Name),
                    Name, Most);
  OS << '\n' << indentLines(Result.Message, 6);
}

Workspace::Workspace(StringRef Given) : Folder(makeAbsolute(Given)) {
  while (!sys::fs::exists(Folder + "/" + RecordPath)) {
    Folder = sys::path::parent_path(Folder).str();
    if (Folder.empty())
      fail("'" + Given +
           "' is in no workspace: 'cpu0 exercise start NAME DIR' makes one");
  }
  StarterFolder = Folder + "/" + StarterPath;
  Record = readRecord(Folder + "/" + RecordPath);
}

Project Workspace::readEditable(StringRef Root) const {
  Project Files;
  for (const std::string &Path : listFiles(Root, isGeneratedFolder))
    if (matchesAny(Record.Editable, Path))
      // An editor may be replacing the file just now.
      if (auto Bytes = MemoryBuffer::getFileAsStream(Root + "/" + Path))
        Files[Path] = (*Bytes)->getBuffer();
  return Files;
}

void Workspace::warnOfOtherEdits() const {
  for (const std::string &Path : listFiles(StarterFolder))
    if (!matchesAny(Record.Editable, Path) &&
        !StringRef(Path).starts_with("checks/") &&
        sys::fs::exists(Folder + "/" + Path) &&
        readText(Folder + "/" + Path) != readText(StarterFolder + "/" + Path))
      WithColor::warning() << "you have changed " << Path
                           << ", but grading takes only "
                           << join(Record.Editable, ", ") << '\n';
}

bool Workspace::check() const {
  warnOfOtherEdits();
  if (Error Problem = buildWorkspace(Folder)) {
    outs() << toString(std::move(Problem)) << '\n'
           << Record.Name << ": it does not build.\n";
    return false;
  }
  if (const Test &First = Record.Tests.front(); !First.Show.empty()) {
    TemporaryFolder Inputs;
    outs() << PreparedTest(First, Record.Chapter, Folder, Inputs.getPath())
                  .show(Folder);
  }

  std::vector<Outcome> Outcomes =
      runTests(Record.Tests, Record.Chapter, Folder);
  size_t Passed = 0;
  for (auto [T, Result] : zip_equal(Record.Tests, Outcomes)) {
    printOutcome(outs(), T, Result);
    Passed += Result.Is == Outcome::Passed;
  }
  bool IsDone = Passed == Outcomes.size();
  outs() << formatv("\n{0}: {1} of {2} tests pass.{3}\n", Record.Name, Passed,
                    Outcomes.size(),
                    IsDone ? "" : " 'cpu0 exercise hint' may help.");
  return IsDone;
}

void Workspace::watch() const {
  for (;;) {
    Project Checked = readEditable(Folder);
    check();
    outs() << "Waiting for an edit. Control-C stops.\n\n";
    outs().flush();
    while (readEditable(Folder) == Checked)
      std::this_thread::sleep_for(std::chrono::milliseconds(250));
  }
}

void Workspace::hint() const {
  std::string Path = Folder + "/" + HintsSeenPath;
  size_t Seen = 0, Total = Record.Hints.size();
  if (sys::fs::exists(Path))
    to_integer(StringRef(readText(Path)).trim(), Seen);
  Seen = std::min(Seen + 1, Total);
  writeFile(Path, utostr(Seen) + "\n");
  for (size_t I = 0; I < Seen; ++I)
    outs() << formatv("Hint {0} of {1}\n{2}\n", I + 1, Total,
                      indentLines(Record.Hints[I], 2));
  outs() << (Seen < Total ? "Ask again for the next.\n"
                          : "There are no more hints.\n");
}

void Workspace::reset() const {
  Project Starter, Theirs = readEditable(Folder);
  for (const std::string &Path : listFiles(StarterFolder)) {
    Starter[Path] = readFile(StarterFolder + "/" + Path)->getBuffer();
    if (sys::fs::exists(Folder + "/" + Path))
      Theirs[Path] = readFile(Folder + "/" + Path)->getBuffer();
  }
  if (Theirs == Starter) {
    outs() << "The workspace is as it started.\n";
    return;
  }

  Project Changed;
  for (const auto &[Path, Text] : Theirs)
    if (!Starter.count(Path) || Starter[Path] != Text)
      Changed[Path] = Text;
  unsigned Number = 1;
  while (sys::fs::exists(Folder + "/backups/" + Twine(Number)))
    ++Number;
  std::string Backup = Folder + "/backups/" + utostr(Number);
  updateFiles(Changed, Backup);

  for (const std::string &Path : make_first_range(Changed))
    if (!Starter.count(Path))
      sys::fs::remove(Folder + "/" + Path);
  updateFiles(Starter, Folder);
  outs() << "The starter is back.";
  if (!Changed.empty())
    outs() << " Your version is in '" << Backup << "'.";
  outs() << '\n';
}

} // namespace cpu0::classroom
