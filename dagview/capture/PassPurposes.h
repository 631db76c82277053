//===-- PassPurposes.h - What each machine pass is for ----------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_CAPTURE_PASSPURPOSES_H
#define CPU0_DAGVIEW_CAPTURE_PASSPURPOSES_H

#include "llvm/ADT/StringRef.h"

namespace cpu0::dagview {

/// A sentence on the pass that -run-pass calls \p Name. The first pass of a
/// function is the instruction selector, whatever its name.
std::string purposeOfPass(llvm::StringRef Name, llvm::StringRef Title,
                          bool IsFirst);

} // namespace cpu0::dagview

#endif
