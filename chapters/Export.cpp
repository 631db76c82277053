//===-- Export.cpp - A chapter as a project of its own --------------------===//

#include "chapters/Export.h"
#include "chapters/Cut.h"
#include "chapters/ProjectBuild.h"
#include "tools/common/Paths.h"
#include "tools/common/Tool.h"
#include "clang/Format/Format.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace cpu0;

/// What makes the backend a project. These are copied from the same places.
static constexpr StringLiteral Scaffolding[] = {
    ".clang-format",
    "cmake/Cpu0Headers.cmake",
    "cmake/Cpu0Targets.cmake",
    "cmake/FindPackagedLLVM.cmake",
    "cmake/TableGen.cmake",
    "tools/common/Machine.cpp",
    "tools/common/Machine.h",
    "tools/common/Tool.cpp",
    "tools/common/Tool.h",
    "tools/cpu0-llc/Disassemble.cpp",
    "tools/cpu0-llc/ForeignIR.h",
    "tools/cpu0-llc/IRInput.cpp",
    "tools/cpu0-llc/IRInput.h",
    "tools/cpu0-llc/Llc.cpp",
    "tools/cpu0-llc/Llc.h"};

static std::string readSource(const Twine &Path) {
  return readFile(getSourcePath(Path))->getBuffer().str();
}

static bool isCXX(StringRef Path) {
  return Path.ends_with(".cpp") || Path.ends_with(".h");
}

static std::string replaceAll(StringRef Text, StringRef Old, StringRef New) {
  return join(split(Text, Old), New);
}

std::string cpu0::formatSource(StringRef Path, std::string Text) {
  if (!isCXX(Path))
    return Text;
  auto Style = clang::format::getLLVMStyle();
  for (bool Sorts : {true, false}) {
    clang::tooling::Range All(0, Text.size());
    Text = orFail(clang::tooling::applyAllReplacements(
        Text, Sorts ? clang::format::sortIncludes(Style, Text, All, Path)
                    : clang::format::reformat(Style, Text, All, Path)));
  }
  return Text;
}

static std::string cut(StringRef Path, StringRef Text, const Chapter &C) {
  std::string Result =
      cutMarkers(Text, C.Number, Path.ends_with(".txt") ? "#" : "//");
  Result = cutIncludes(Result, [&](StringRef Included) {
    const Chapter *Owner = findChapterOfFile(Included);
    return Included.starts_with("Staging/") ||
           (Owner && !hasReached(C.Number, Owner->Number));
  });
  if (Path.ends_with(".td"))
    return cutPredicates(Result, C.Number);
  return isCXX(Path) ? cutGates(Result, C.Number) : Result;
}

static ArrayRef<Chapter> getChaptersUpTo(const Chapter &C) {
  return {getChapters().begin(), &C + 1};
}

Project cpu0::getBackendAt(const Chapter &C) {
  Project Files;
  for (const Chapter &Earlier : getChaptersUpTo(C))
    for (const std::string &File : Earlier.Files) {
      std::string Path = "backend/" + File, Whole = readSource(Path),
                  Part = cut(Path, Whole, C);
      Files[Path] = Part == Whole ? Whole : formatSource(Path, Part);
    }
  return Files;
}

static std::string getExportedPath(const Chapter &C, const Example &E) {
  return "examples/" + C.Number + "/" + sys::path::filename(E.File).str();
}

static std::string describeExamples(const Chapter &C) {
  std::string Text;
  for (const Example &E : C.Examples)
    Text += "- `cpu0 run --backend . " +
            StringRef(E.Options + " " + getExportedPath(C, E)).ltrim().str() +
            "` exits with " + std::to_string(E.Status) + ".\n";
  return Text.empty() ? "" : "\nThis chapter's examples:\n\n" + Text;
}

static void addExamplesAndTests(const Chapter &C, Project &Files) {
  for (const Example &E : C.Examples)
    Files[getExportedPath(C, E)] = readSource(E.File);
  for (const std::string &Test : listSourceFolder(C.Folder + "/tests"))
    Files["tests/" + C.Number + "/" + Test] =
        readSource(C.Folder + "/tests/" + Test);
}

static std::string rename(StringRef Text, StringRef Name) {
  // The toolchain's commands keep their name.
  std::string Renamed = Text.str();
  for (std::string Command : {"chapter", "dag", "debug", "exercise", "run"})
    Renamed = replaceAll(Renamed, "cpu0 " + Command, "@TOOLCHAIN@ " + Command);
  Renamed = replaceAll(Renamed, "Cpu0", Name);
  Renamed = replaceAll(Renamed, "cpu0", Name.lower());
  Renamed = replaceAll(Renamed, "CPU0", Name.upper());
  return replaceAll(Renamed, "@TOOLCHAIN@ ", "cpu0 ");
}

Project cpu0::getProjectAt(const Chapter &C, StringRef Name) {
  Project Files = getBackendAt(C);
  for (StringRef Path : Scaffolding)
    Files[Path.str()] = readSource(Path);
  for (const Chapter &Earlier : getChaptersUpTo(C))
    addExamplesAndTests(Earlier, Files);
  for (StringRef Path : {"CMakeLists.txt", "README.md", "export.yaml",
                         "tests/lit.cfg.py", "tools/cpu0-llc/Main.cpp"})
    Files[Path.str()] =
        readSource("chapters/template/" + sys::path::filename(Path) + ".in");
  Files[".gitignore"] = "/build/\n";

  Project Finished;
  for (auto &[Path, Text] : Files) {
    if (Name != "Cpu0")
      Text = formatSource(Path, rename(Text, Name));
    const std::pair<StringRef, std::string> Blanks[] = {
        {"@NUMBER@", C.Number},
        {"@TITLE@", C.Title},
        {"@GOAL@", rename(StringRef(C.Goal).rtrim(), Name)},
        {"@EXAMPLES@", describeExamples(C)},
        {"@LLVM_CONFIG@", getLLVMPath("bin/llvm-config")},
        {"@HOOKS@", getLearnerHooksPath()}};
    for (const auto &[Blank, Value] : Blanks)
      Text = replaceAll(Text, Blank, Value);
    Finished[rename(Path, Name)] = std::move(Text);
  }
  return Finished;
}

static void printDifference(const std::string &Path, const std::string *Old,
                            const std::string &New) {
  std::string Diff = findProgram("diff", "diffutils");
  TemporaryFile Before, After;
  writeFile(Before.getPath(), Old ? *Old : "");
  writeFile(After.getPath(), New);
  // 1 means that the files differ, and a signal that the reader has had enough.
  if (sys::ExecuteAndWait(Diff,
                          {Diff, "-u", "--label",
                           Old ? "a/" + Path : "/dev/null", "--label",
                           "b/" + Path, Before.getPath(), After.getPath()}) > 1)
    fail("diff failed on '" + Path + "'");
}

void cpu0::printPatch(const Project &Before, const Project &After) {
  for (bool IsBackend : {true, false})
    for (const auto &[Path, Text] : After) {
      auto Old = Before.find(Path);
      if (StringRef(Path).starts_with("backend/") == IsBackend &&
          (Old == Before.end() || Old->second != Text))
        printDifference(Path, Old == Before.end() ? nullptr : &Old->second,
                        Text);
    }
}

void cpu0::writeProject(const Project &Files, StringRef Folder) {
  std::error_code Problem;
  if (sys::fs::exists(Folder) && !sys::fs::is_directory(Folder))
    fail("'" + Folder + "' is a file: name a new or empty folder");
  if (sys::fs::directory_iterator(Folder, Problem) !=
      sys::fs::directory_iterator())
    fail("'" + Folder +
         "' is not empty, and nothing in it was touched: name a new or empty "
         "folder");

  for (const auto &[Path, Text] : Files) {
    std::string Whole = (Folder + "/" + Path).str();
    if ((Problem = sys::fs::create_directories(sys::path::parent_path(Whole))))
      fail("cannot write in '" + Folder + "': " + Problem.message());
    writeFile(Whole, Text);
  }
}
