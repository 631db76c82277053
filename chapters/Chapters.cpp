//===-- Chapters.cpp - The chapters' manifests ----------------------------===//

#include "chapters/Chapters.h"
#include "tools/common/Paths.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/YAMLTraits.h"

using namespace llvm;
using namespace cpu0;

LLVM_YAML_IS_SEQUENCE_VECTOR(Example)

template <> struct llvm::yaml::MappingTraits<Example> {
  static void mapping(IO &IO, Example &E) {
    IO.mapRequired("file", E.File);
    IO.mapOptional("options", E.Options);
    IO.mapOptional("status", E.Status);
    IO.mapOptional("output", E.Output);
  }
};

template <> struct llvm::yaml::MappingTraits<Chapter> {
  static void mapping(IO &IO, Chapter &C) {
    IO.mapRequired("title", C.Title);
    IO.mapRequired("goal", C.Goal);
    IO.mapRequired("files", C.Files);
    IO.mapOptional("regions", C.Regions);
    IO.mapOptional("examples", C.Examples);
    IO.mapRequired("shows", C.Shows);
  }
};

std::vector<std::string> cpu0::listSourceFolder(const Twine &Folder) {
  std::vector<std::string> Names;
  std::error_code Problem;
  for (sys::fs::directory_iterator Entry(getSourcePath(Folder), Problem), End;
       !Problem && Entry != End; Entry.increment(Problem))
    Names.push_back(sys::path::filename(Entry->path()).str());
  sort(Names,
       [](StringRef A, StringRef B) { return A.compare_numeric(B) < 0; });
  return Names;
}

static std::vector<Chapter> readChapters() {
  std::vector<Chapter> Chapters;
  for (StringRef Name : listSourceFolder("chapters")) {
    if (!isDigit(Name[0]))
      continue;
    Chapter &C = Chapters.emplace_back();
    C.Number = Name.split('-').first;
    C.Folder = ("chapters/" + Name).str();
    std::unique_ptr<MemoryBuffer> Manifest =
        readFile(getSourcePath(C.Folder + "/chapter.yaml"));
    yaml::Input Parser(*Manifest);
    if ((Parser >> C).error())
      fail("'" + Manifest->getBufferIdentifier() +
           "' is not a chapter's manifest");
  }
  if (Chapters.empty())
    fail("there are no chapters in '" + getSourcePath("chapters") + "'");
  return Chapters;
}

ArrayRef<Chapter> cpu0::getChapters() {
  static const std::vector<Chapter> Chapters = readChapters();
  return Chapters;
}

const Chapter &cpu0::getChapter(StringRef Number) {
  SmallVector<StringRef> Numbers;
  for (const Chapter &C : getChapters()) {
    if (C.Number == Number)
      return C;
    Numbers.push_back(C.Number);
  }
  fail("unknown chapter '" + Number + "'" + suggest(Number, Numbers) +
       " ('cpu0 chapter list' lists them)");
}

const Chapter *cpu0::findChapterOfFile(StringRef Path) {
  for (const Chapter &C : getChapters())
    for (const std::string &File : C.Files)
      if (sys::path::filename(File) == sys::path::filename(Path))
        return &C;
  return nullptr;
}
