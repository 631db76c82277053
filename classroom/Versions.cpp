//===-- Versions.cpp - An exercise's files, made from the real source -----===//

#include "classroom/Versions.h"
#include "classroom/Edits.h"
#include "classroom/Files.h"
#include "tools/common/Paths.h"
#include "tools/common/Tool.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ArchiveWriter.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cpu0::classroom {

static bool isPattern(StringRef Path) { return Path.contains('*'); }

static void copyFromSource(const std::string &Pattern, Project &Files) {
  StringRef Folder = sys::path::parent_path(Pattern);
  if (!isPattern(Pattern))
    Files[Pattern] = readText(getSourcePath(Pattern));
  else
    for (const std::string &Name : listSourceFolder(Folder))
      if (std::string Path = (Folder + "/" + Name).str();
          matchesAny(Pattern, Path))
        Files[Path] = readText(getSourcePath(Path));
}

/// One of our libraries, less the objects whose source is among \p Files. With
/// those in it, an empty file would be a right answer.
static std::string trimLibrary(StringRef Name, const Project &Files) {
  std::unique_ptr<MemoryBuffer> Bytes =
      readFile(getToolchainPath("lib/lib" + Name + ".a"));
  auto Library = orFail(object::Archive::create(*Bytes));
  std::vector<NewArchiveMember> Kept;
  Error Problem = Error::success();
  for (const object::Archive::Child &Member : Library->children(Problem)) {
    StringRef Source = sys::path::stem(orFail(Member.getName()));
    if (none_of(make_first_range(Files), [&](StringRef Path) {
          return sys::path::filename(Path) == Source;
        }))
      Kept.push_back(orFail(
          NewArchiveMember::getOldMember(Member, /*Deterministic=*/true)));
  }
  orFail(std::move(Problem));
  return orFail(writeArchiveToBuffer(Kept, SymtabWritingMode::NormalSymtab,
                                     Library->kind(), /*Deterministic=*/true,
                                     /*Thin=*/false))
      ->getBuffer()
      .str();
}

static Project getRealProject(const Exercise &E) {
  const Recipe &R = getRecipe(E.Workspace);
  auto ReadOurs = [](const Twine &Name) {
    return readText(getSourcePath("classroom/workspaces/" + Name));
  };

  Project Files;
  const Chapter &C = getChapter(E.Chapter);
  if (R.IsExport) {
    Files = getProjectAt(C);
  } else if (!R.CMake.empty()) {
    Files["CMakeLists.txt"] = ReadOurs("CMakeLists.txt.in");
    for (const char *Path : {".clang-format", "cmake/Cpu0Targets.cmake",
                             "cmake/FindPackagedLLVM.cmake"})
      copyFromSource(Path, Files);
  }
  if (!R.CMake.empty())
    Files["CMakeLists.txt"] += "\n" + R.CMake;
  for (const std::string &Pattern : R.Copy)
    copyFromSource(Pattern, Files);

  for (const std::string &Path : E.Editable)
    if (std::string Own = E.Folder + "/" + E.Name + "/" + Path;
        sys::fs::exists(Own))
      Files[Path] = readText(Own);
    else if (!isPattern(Path) && !Files.count(Path))
      copyFromSource(Path, Files);

  for (const std::string &Name : R.Prebuilt)
    Files["prebuilt/lib" + Name + ".a"] = trimLibrary(Name, Files);
  for (const std::string &Name : R.Tool)
    Files["tool/" + Name] = ReadOurs(Name);
  return Files;
}

static Project applyEdits(const Exercise &E, ArrayRef<Edit> Edits,
                          Project Files) {
  for (const Edit &Change : Edits) {
    const std::string &Path = Change.File.empty() ? E.Editable[0] : Change.File;
    auto Complain = [&](const Twine &Problem) {
      fail(E.Folder + "/exercises.yaml: " + E.Name + ": " + Path + " " +
           Problem);
    };
    if (!Files.count(Path) || !matchesAny(E.Editable, Path))
      Complain("is no editable file");
    Expected<std::string> Text = applyEdit(Change, Files[Path]);
    if (!Text)
      Complain(toString(Text.takeError()));
    Files[Path] = formatSource(Path, *Text);
  }
  return Files;
}

Versions makeVersions(const Exercise &E) {
  Project Real = getRealProject(E);
  Versions Result;
  Result.Starter = applyEdits(E, E.Starter, Real);
  if (!E.SolutionChapter.empty())
    for (const auto &[Path, Text] : getBackendAt(getChapter(E.SolutionChapter)))
      if (matchesAny(E.Editable, Path))
        Real[Path] = Text;
  Result.Solution = applyEdits(E, E.Solution, std::move(Real));
  if (!E.Wrong.empty())
    Result.Wrong = applyEdits(E, E.Wrong, Result.Solution);
  return Result;
}

Project getTestFiles(const Exercise &E, const Test &T) {
  Project Files = {{"checks/" + T.File, readText(E.findFile(T.File))}};
  if (StringRef(Files.begin()->second).contains("\"check.h\""))
    Files["checks/check.h"] =
        readText(getSourcePath("classroom/workspaces/check.h"));
  return Files;
}

} // namespace cpu0::classroom
