//===-- PatternChapter.cpp - The chapter that adds a pattern --------------===//

#include "dagview/PatternChapter.h"
#include "chapters/Chapters.h"
#include "chapters/Cut.h"
#include "tools/common/Paths.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

StringRef cpu0::dagview::chapterOfPattern(StringRef File,
                                          StringRef Definition) {
  const Chapter *Owner = findChapterOfFile(File);
  auto Ours = MemoryBuffer::getFile(
      getSourcePath("backend/" + sys::path::filename(File)));
  StringRef FirstLine = Definition.split('\n').first.split("//").first.trim();
  if (!Owner || !Ours || FirstLine.empty())
    return "";
  // A file gains patterns after the chapter that starts it.
  for (const Chapter &C : ArrayRef(Owner, getChapters().end())) {
    std::string Text = cutPredicates(
        cutMarkers((*Ours)->getBuffer(), C.Number, "//"), C.Number);
    if (StringRef(Text).contains(FirstLine))
      return C.Number;
  }
  return "";
}
