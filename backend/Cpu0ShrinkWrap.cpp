//===-- Cpu0ShrinkWrap.cpp - A frame only on the paths that need one ------===//
//
// Many functions test something and return at once. LLVM can move the prologue
// past such a test. Then blocks with a frame and blocks without alternate in
// the output, and the CFI directives must say which is which.
//
//===----------------------------------------------------------------------===//

#include "Cpu0Subtarget.h"
#include "llvm/CodeGen/CFIInstBuilder.h"
#include "llvm/CodeGen/MachineFrameInfo.h"

using namespace llvm;

/// A large or realigned frame needs a scratch register, and only on entry is
/// one sure to be free.
bool Cpu0FrameLowering::enableShrinkWrapping(const MachineFunction &MF) const {
  if (STI.hasChapter13_6())
    return !isLarge(MF) && !hasFP(MF) && !MF.callsEHReturn();
  return false;
}

void Cpu0FrameLowering::describeNoFrame(MachineBasicBlock &MBB, Position Pos,
                                        MachineInstr::MIFlag Flag) const {
  CFIInstBuilder CFI(MBB, Pos, Flag);
  CFI.buildDefCFAOffset(0);
  for (const CalleeSavedInfo &Slot :
       MBB.getParent()->getFrameInfo().getCalleeSavedInfo())
    CFI.buildRestore(Slot.getReg());
}

void Cpu0FrameLowering::resetCFIToInitialState(MachineBasicBlock &MBB) const {
  describeNoFrame(MBB, MBB.begin(), MachineInstr::NoFlags);
}
