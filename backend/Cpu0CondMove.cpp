//===-- Cpu0CondMove.cpp - Turns a conditional move around ----------------===//
//
// A conditional move overwrites one of its two values. If that one is needed
// later, it must be copied first; so LLVM asks to swap the two, which we can do
// by testing the opposite condition.
//
//===----------------------------------------------------------------------===//

#include "Cpu0InstrInfo.h"

using namespace llvm;

static bool isConditionalMove(const MachineInstr &MI) {
  return MI.getOpcode() == Cpu0::MOVZ || MI.getOpcode() == Cpu0::MOVN;
}

bool Cpu0InstrInfo::findCommutedOpIndices(const MachineInstr &MI,
                                          unsigned &First,
                                          unsigned &Second) const {
  constexpr unsigned Moved = 1, Kept = 3;
  if (isConditionalMove(MI))
    return fixCommutedOpIndices(First, Second, Moved, Kept);
  return TargetInstrInfo::findCommutedOpIndices(MI, First, Second);
}

MachineInstr *Cpu0InstrInfo::commuteInstructionImpl(MachineInstr &MI,
                                                    bool NewMI, unsigned First,
                                                    unsigned Second) const {
  MachineInstr *Swapped =
      TargetInstrInfo::commuteInstructionImpl(MI, NewMI, First, Second);
  if (Swapped && isConditionalMove(*Swapped))
    Swapped->setDesc(
        get(Swapped->getOpcode() == Cpu0::MOVZ ? Cpu0::MOVN : Cpu0::MOVZ));
  return Swapped;
}
