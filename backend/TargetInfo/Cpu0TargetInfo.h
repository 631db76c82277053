//===-- Cpu0TargetInfo.h - The two Cpu0 targets -----------------*- C++ -*-===//

#ifndef CPU0_TARGETINFO_CPU0TARGETINFO_H
#define CPU0_TARGETINFO_CPU0TARGETINFO_H

#include "llvm/TargetParser/Triple.h"

namespace llvm {

class Target;

Target &getTheCpu0Target();
Target &getTheCpu0elTarget();

/// Triple knows nothing of Cpu0, so its own isLittleEndian() is always false.
inline bool isCpu0LittleEndian(const Triple &TT) {
  return TT.getArchName().ends_with("el");
}

} // namespace llvm

#endif
