//===-- Page.h - The explorer's index.html ----------------------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_PAGE_H
#define CPU0_DAGVIEW_PAGE_H

#include "dagview/Layout.h"
#include "dagview/Options.h"
#include "dagview/Recording.h"

namespace cpu0::dagview {

std::string makePage(const Options &O, llvm::ArrayRef<Recording> Recordings,
                     const Layout &Pictures);

} // namespace cpu0::dagview

#endif
