//===-- TextFormat.h - A recording, for a terminal --------------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_TEXTFORMAT_H
#define CPU0_DAGVIEW_TEXTFORMAT_H

#include "dagview/Recording.h"

namespace cpu0::dagview {

void printRecording(llvm::raw_ostream &OS, const Recording &R);

} // namespace cpu0::dagview

#endif
