//===-- OutputFolder.cpp - Where `cpu0 dag` writes ------------------------===//

#include "dagview/OutputFolder.h"
#include "dagview/Steps.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cpu0::dagview {

static bool isGraphFile(StringRef Path) {
  return is_contained({".dot", ".svg"}, sys::path::extension(Path)) &&
         any_of(seq<unsigned>(std::size(Steps)), [&](unsigned S) {
           return sys::path::stem(Path) == fileStemOf(Step(S));
         });
}

/// Removes FUNCTION/BLOCK/N-STEP.*, and the folders that this leaves empty.
static void removeGraphs(StringRef Folder) {
  std::vector<std::string> Graphs;
  std::error_code Error;
  for (sys::fs::recursive_directory_iterator I(Folder, Error, false), End;
       I != End && !Error; I.increment(Error)) {
    if (I.level() < 2)
      continue;
    I.no_push();
    if (isGraphFile(I->path()))
      Graphs.push_back(I->path());
  }
  for (StringRef Path : Graphs)
    for (int Level = 0; Level < 3 && !sys::fs::remove(Path); ++Level)
      Path = sys::path::parent_path(Path);
}

Error prepareFolder(StringRef Folder, ArrayRef<std::string> Roots) {
  if (std::error_code Error = sys::fs::create_directories(Folder))
    return createFileError(Folder, Error);
  if (!sys::fs::is_directory(Folder))
    return createStringError("'" + Folder + "' is not a folder");
  auto Page = MemoryBuffer::getFile(Folder + "/index.html");
  if (!Page)
    return Error::success();
  if (!(*Page)->getBuffer().contains(R"(name="generator" content="cpu0 dag")"))
    return createStringError("'" + Folder +
                             "/index.html' was not written by cpu0 dag; "
                             "choose another folder with -o");
  for (StringRef Root : Roots)
    removeGraphs(Root);
  return Error::success();
}

/// Not through a temporary file, which would triple the time for thousands.
static Error writeSmallFile(const Twine &Path, StringRef Contents) {
  std::error_code Problem;
  raw_fd_ostream File(Path.str(), Problem);
  if (!Problem) {
    File << Contents;
    File.close();
    Problem = File.error();
    File.clear_error();
    if (Problem)
      sys::fs::remove(Path);
  }
  return Problem ? createFileError(Path, Problem) : Error::success();
}

Error writeGraph(const Twine &Stem, StringRef Dot, StringRef Svg) {
  std::string Folder = sys::path::parent_path(Stem.str()).str();
  if (std::error_code Error = sys::fs::create_directories(Folder))
    return createFileError(Folder, Error);
  if (Error E = writeSmallFile(Stem + ".dot", Dot))
    return E;
  return writeSmallFile(Stem + ".svg", Svg);
}

} // namespace cpu0::dagview
