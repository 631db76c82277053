//===-- Libraries.h - Where shared libraries are looked for -----*- C++ -*-===//

#ifndef CPU0_LINKER_LIBRARIES_H
#define CPU0_LINKER_LIBRARIES_H

#include "linker/ElfFile.h"

namespace cpu0::linker {

/// The run time's pointer to the list of loaded libraries, which the loader
/// sets. Referring to it links the code that walks that list.
constexpr llvm::StringLiteral LibraryListSymbol = "__cpu0_libraries";

/// Where the libraries that the file at \p Path needs may be: on its run path,
/// in which $ORIGIN is its own folder, and then beside it.
std::vector<std::string> libraryFolders(llvm::StringRef Path,
                                        const ElfFile &Elf);

std::optional<std::string> findLibraryIn(llvm::ArrayRef<std::string> Folders,
                                         llvm::StringRef Name);

} // namespace cpu0::linker

#endif
