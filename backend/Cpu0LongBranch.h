//===-- Cpu0LongBranch.h - Which branches reach their targets ---*- C++ -*-===//

#ifndef CPU0_CPU0LONGBRANCH_H
#define CPU0_CPU0LONGBRANCH_H

#include "llvm/CodeGen/MachineFunction.h"

namespace llvm {

/// beq and bne reach 32 KiB each way. A cmp and a jump reach 8 MiB, so a long
/// branch needs no trampoline: it just takes that form.
class Cpu0BranchRanges {
  struct Extent {
    int64_t Begin, End;
  };
  SmallVector<Extent> Blocks; // By block number.

public:
  explicit Cpu0BranchRanges(const MachineFunction &MF);

  /// Whether a beq at the end of \p From is sure to reach \p To.
  bool isShort(const MachineBasicBlock &From,
               const MachineBasicBlock &To) const;
};

} // namespace llvm

#endif
