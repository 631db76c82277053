//===-- Browser.h - Hands a page to the desktop -----------------*- C++ -*-===//

#ifndef CPU0_TOOLS_COMMON_BROWSER_H
#define CPU0_TOOLS_COMMON_BROWSER_H

#include "llvm/ADT/StringRef.h"

namespace cpu0 {

/// Does not wait for the browser. Warns if there is no way to start one.
void openInBrowser(llvm::StringRef Page);

} // namespace cpu0

#endif
