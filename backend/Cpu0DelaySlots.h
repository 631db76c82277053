//===-- Cpu0DelaySlots.h - Ways to fill a delay slot ------------*- C++ -*-===//

#ifndef CPU0_CPU0DELAYSLOTS_H
#define CPU0_CPU0DELAYSLOTS_H

#include "llvm/CodeGen/MachineInstr.h"

namespace llvm::Cpu0 {

/// Beyond this many instructions, a search finds next to nothing more.
constexpr unsigned SearchLimit = 16;

/// What an instruction has to get past, to be moved.
class Obstacles {
  SmallVector<const MachineInstr *, 16> Passed;
  uint64_t Read = 0, Written = 0; // A bit for each register.

public:
  /// The slot runs after the branch itself, but before whatever it goes to. So
  /// a call's arguments and results are no obstacle, but its link is.
  void addBranch(const MachineInstr &Branch);
  void add(const MachineInstr &MI);

  /// Whether the program means the same with \p MI on their other side.
  bool canCross(const MachineInstr &MI) const;
};

bool isOptimised(const MachineFunction &MF);

/// Whether nothing may be moved across \p MI.
bool isWall(const MachineInstr &MI);

/// Whether \p MI is one plain instruction.
bool fitsDelaySlot(const MachineInstr &MI);

/// Takes an instruction from before \p Branch out of its block, or gives null.
MachineInstr *takeFromBefore(MachineInstr &Branch);

// Chapter 13.5: Cpu0FillFromAfter.cpp
bool isStep(const MachineInstr &MI);
MachineInstr *takeFromBeforeStep(MachineInstr &Branch);
MachineInstr *takeFromAfter(MachineInstr &Branch);
MachineInstr *avoidSlot(MachineInstr &Branch);

} // namespace llvm::Cpu0

#endif
