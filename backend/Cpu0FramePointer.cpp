//===-- Cpu0FramePointer.cpp - Frames that $sp alone cannot address -------===//
//
// If $sp moves while the function runs, $fp gives a fixed point. If $sp is
// rounded down for an over-aligned local, the distance between the two is
// unknown: arguments are found from $fp and locals from $sp. If both happen,
// a third register remembers the rounded $sp.
//
//===----------------------------------------------------------------------===//

#include "Cpu0Subtarget.h"
#include "llvm/CodeGen/CFIInstBuilder.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

static bool isRealigned(const MachineFunction &MF) {
  return MF.getSubtarget().getRegisterInfo()->hasStackRealignment(MF);
}

/// Whether the frame holds our calls' arguments. A huge block of them would put
/// the scavenger's slot out of reach, so such a call moves $sp, as alloca does.
bool Cpu0FrameLowering::hasReservedCallFrame(const MachineFunction &MF) const {
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  return !Frame.hasVarSizedObjects() && isInt<15>(Frame.getMaxCallFrameSize());
}

bool Cpu0FrameLowering::needsFramePointer(const MachineFunction &MF) const {
  return !hasReservedCallFrame(MF) || isRealigned(MF) ||
         MF.getFrameInfo().isFrameAddressTaken() ||
         MF.getTarget().Options.DisableFramePointerElim(MF);
}

bool Cpu0FrameLowering::hasBasePointer(const MachineFunction &MF) const {
  return !hasReservedCallFrame(MF) && isRealigned(MF);
}

void Cpu0FrameLowering::determineCalleeSaves(MachineFunction &MF,
                                             BitVector &Saved,
                                             RegScavenger *RS) const {
  TargetFrameLowering::determineCalleeSaves(MF, Saved, RS);
  // Always both, so that they are at -4($fp) and -8($fp) for anyone to follow.
  if (hasFP(MF))
    Saved.set(Cpu0::LR).set(Cpu0::FP);
  if (hasBasePointer(MF))
    Saved.set(BasePointer);
  if (MF.callsEHReturn())
    Saved.set(Cpu0::A0).set(Cpu0::A1);
}

StackOffset Cpu0FrameLowering::getFrameIndexReference(const MachineFunction &MF,
                                                      int FrameIndex,
                                                      Register &Base) const {
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  // Registers are saved before $fp is set, and $fp is among those restored.
  bool IsSavedRegister =
      any_of(Frame.getCalleeSavedInfo(), [&](const CalleeSavedInfo &Slot) {
        return Slot.getFrameIdx() == FrameIndex;
      });

  if (!hasFP(MF) || IsSavedRegister)
    Base = Cpu0::SP;
  else if (Frame.isFixedObjectIndex(FrameIndex) || !isRealigned(MF))
    Base = Cpu0::FP;
  else
    Base = hasBasePointer(MF) ? BasePointer : MCRegister(Cpu0::SP);

  int64_t FromTop = Frame.getObjectOffset(FrameIndex);
  return StackOffset::getFixed(
      Base == Cpu0::FP ? FromTop : FromTop + Frame.getStackSize());
}

void Cpu0FrameLowering::setUpFramePointer(MachineBasicBlock &MBB,
                                          Position Pos) const {
  const MachineFunction &MF = *MBB.getParent();
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  constexpr auto Setup = MachineInstr::FrameSetup;
  addConstant(MBB, Pos, Cpu0::FP, Cpu0::SP, Frame.getStackSize(), Setup);
  if (MF.needsFrameMoves())
    CFIInstBuilder(MBB, Pos, Setup).buildDefCFA(Cpu0::FP, 0);
  if (!isRealigned(MF))
    return;

  // $sp changes in one step: an interrupt may use it at any moment.
  Register Mask =
      MBB.getParent()->getRegInfo().createVirtualRegister(&Cpu0::GPRRegClass);
  addConstant(MBB, Pos, Mask, Cpu0::ZERO, -int64_t(Frame.getMaxAlign().value()),
              Setup);
  BuildMI(MBB, Pos, DebugLoc(), STI.getInstrInfo()->get(Cpu0::AND), Cpu0::SP)
      .addReg(Cpu0::SP)
      .addReg(Mask, RegState::Kill)
      .setMIFlag(Setup);
  if (hasBasePointer(MF))
    addConstant(MBB, Pos, BasePointer, Cpu0::SP, 0, Setup);
}

/// Puts $sp back to where it was when the registers were saved.
void Cpu0FrameLowering::leaveFramePointer(MachineBasicBlock &MBB,
                                          Position Pos) const {
  const MachineFunction &MF = *MBB.getParent();
  if (!hasReservedCallFrame(MF) || isRealigned(MF))
    addConstant(MBB, Pos, Cpu0::SP, Cpu0::FP,
                -int64_t(MF.getFrameInfo().getStackSize()),
                MachineInstr::FrameDestroy);
}
