//===-- LoaderOptions.h - What the user tells the loader --------*- C++ -*-===//

#ifndef CPU0_LINKER_LOADEROPTIONS_H
#define CPU0_LINKER_LOADEROPTIONS_H

#include "linker/Options.h"

namespace cpu0::linker {

struct LoaderOptions {
  /// Searched before a module's run path and its own folder.
  std::vector<std::string> LibraryPaths;
  /// Where the first module that can move goes. The others follow it.
  std::optional<uint32_t> Base;
  bool BindNow = false;
  ExplainOptions Explain;
};

} // namespace cpu0::linker

#endif
