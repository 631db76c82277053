//===-- OutputFolder.h - Where `cpu0 dag` writes ----------------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_OUTPUTFOLDER_H
#define CPU0_DAGVIEW_OUTPUTFOLDER_H

#include "llvm/Support/Error.h"

namespace cpu0::dagview {

/// Makes \p Folder. If it holds our page, removes the graphs that an earlier
/// run left under \p Roots. Other files stay, and another index.html is an
/// error.
llvm::Error prepareFolder(llvm::StringRef Folder,
                          llvm::ArrayRef<std::string> Roots);

/// Writes STEM.dot and STEM.svg, and the folders above them.
llvm::Error writeGraph(const llvm::Twine &Stem, llvm::StringRef Dot,
                       llvm::StringRef Svg);

} // namespace cpu0::dagview

#endif
