//===-- Cpu0FrameLowering.cpp - A function's part of the stack ------------===//

#include "Cpu0FrameLowering.h"
#include "Cpu0Subtarget.h"

using namespace llvm;

void Cpu0FrameLowering::emitPrologue(MachineFunction &MF,
                                     MachineBasicBlock &MBB) const {
  if (STI.hasChapter3_5())
    openFrame(MBB);
}

void Cpu0FrameLowering::emitEpilogue(MachineFunction &MF,
                                     MachineBasicBlock &MBB) const {
  if (STI.hasChapter3_5())
    closeFrame(MBB);
}

bool Cpu0FrameLowering::hasFPImpl(const MachineFunction &MF) const {
  if (STI.hasChapter9_3())
    return needsFramePointer(MF);
  return false;
}

// Chapter 9.2
/// Usually the frame has room for the arguments of every call, and the markers
/// around a call just go.
MachineBasicBlock::iterator Cpu0FrameLowering::eliminateCallFramePseudoInstr(
    MachineFunction &MF, MachineBasicBlock &MBB, Position Marker) const {
  if (!hasReservedCallFrame(MF))
    addConstant(MBB, Marker, Cpu0::SP, Cpu0::SP,
                -STI.getInstrInfo()->getSPAdjust(*Marker));
  return MBB.erase(Marker);
}
