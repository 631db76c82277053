//===-- Libraries.cpp - Where shared libraries are looked for -------------===//

#include "linker/Libraries.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cpu0::linker {

std::vector<std::string> libraryFolders(StringRef Path, const ElfFile &Elf) {
  StringRef Origin =
      sys::path::has_parent_path(Path) ? sys::path::parent_path(Path) : ".";
  std::vector<std::string> Folders;
  for (StringRef RunPath : Elf.dynamicStrings(ELF::DT_RUNPATH))
    for (StringRef Folder : split(RunPath, ':')) {
      bool IsRelative =
          Folder.consume_front("$ORIGIN") || Folder.consume_front("${ORIGIN}");
      Folders.push_back(((IsRelative ? Origin : "") + Folder).str());
    }
  Folders.push_back(Origin.str());
  return Folders;
}

std::optional<std::string> findLibraryIn(ArrayRef<std::string> Folders,
                                         StringRef Name) {
  for (const std::string &Folder : Folders) {
    SmallString<128> Path(sys::path::is_absolute(Name) ? "" : Folder);
    sys::path::append(Path, Name);
    if (sys::fs::is_regular_file(Path))
      return std::string(Path);
  }
  return std::nullopt;
}

} // namespace cpu0::linker
