//===-- LiveRanges.h - What registers and spill slots hold ------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_CAPTURE_LIVERANGES_H
#define CPU0_DAGVIEW_CAPTURE_LIVERANGES_H

#include "llvm/CodeGen/MachineFunction.h"

namespace cpu0::dagview {

/// A stretch of one block in which a place holds a value that will be read.
struct LiveRange {
  /// A register, or a spill slot in the form of Register::index2StackSlot.
  llvm::Register Place;
  const llvm::MachineBasicBlock *Block;
  /// What writes the value, or null if it comes from another block.
  const llvm::MachineInstr *Writer = nullptr;
  /// Whether the value goes on to another block.
  bool LivesOut = false;
  /// From the last to the first.
  std::vector<const llvm::MachineInstr *> Readers;
};

/// Finds the ranges in a function whose registers have been allocated. They
/// are read off the code, as the fast allocator keeps none of its own.
std::vector<LiveRange> findLiveRanges(const llvm::MachineFunction &MF);

} // namespace cpu0::dagview

#endif
