//===-- Cpu0Frame.cpp - Prologues, epilogues and stack slots --------------===//
//
// Until registers are allocated, a place in the frame is only a number, its
// frame index. Then LLVM lays the frame out and asks for the code here.
//
// The CFI directives tell debuggers and unwinders, for each instruction, where
// the frame begins (the CFA) and where the caller's registers are.
//
//===----------------------------------------------------------------------===//

#include "Cpu0.h"
#include "Cpu0Subtarget.h"
#include "llvm/CodeGen/CFIInstBuilder.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/RegisterScavenging.h"

using namespace llvm;

/// Emits Result = Source + Constant.
void Cpu0FrameLowering::addConstant(MachineBasicBlock &MBB, Position Pos,
                                    Register Result, Register Source,
                                    int64_t Constant,
                                    MachineInstr::MIFlag Flag) const {
  auto Emit = [&](unsigned Opcode, Register To) {
    DebugLoc DL =
        Flag == MachineInstr::FrameSetup ? DebugLoc() : MBB.findDebugLoc(Pos);
    return BuildMI(MBB, Pos, DL, STI.getInstrInfo()->get(Opcode), To)
        .setMIFlag(Flag);
  };
  if (Constant == 0 && Result == Source)
    return;
  if (isInt<16>(Constant)) {
    Emit(Cpu0::ADDIU, Result).addReg(Source).addImm(Constant);
    return;
  }
  Register Scratch =
      MBB.getParent()->getRegInfo().createVirtualRegister(&Cpu0::GPRRegClass);
  Emit(Cpu0::LUI, Scratch).addImm(Constant >> 16 & 0xffff);
  if (Constant & 0xffff)
    Emit(Cpu0::ORI, Scratch).addReg(Scratch).addImm(Constant & 0xffff);
  Emit(Cpu0::ADDU, Result).addReg(Source).addReg(Scratch, RegState::Kill);
}

bool Cpu0FrameLowering::spillCalleeSavedRegisters(
    MachineBasicBlock &MBB, Position Pos, ArrayRef<CalleeSavedInfo> Saved,
    const TargetRegisterInfo *) const {
  for (const CalleeSavedInfo &Slot : Saved) {
    bool IsStillNeeded = MBB.getParent()->getRegInfo().isLiveIn(Slot.getReg());
    STI.getInstrInfo()->storeRegToStackSlot(
        MBB, Pos, Slot.getReg(), !IsStillNeeded, Slot.getFrameIdx(),
        &Cpu0::GPRRegClass, Register(), MachineInstr::FrameSetup);
  }
  return true;
}

/// The stores that save registers are already at the start of \p MBB.
void Cpu0FrameLowering::openFrame(MachineBasicBlock &MBB) const {
  const MachineFunction &MF = *MBB.getParent();
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  int64_t Size = Frame.getStackSize();
  if (Size == 0)
    return;
  if (!isInt<32>(Size))
    reportUnsupported(MF.getFunction(), DebugLoc(),
                      "a frame cannot be 2 GiB or larger");

  Position Saves = MBB.begin();
  Position Body = std::next(Saves, Frame.getCalleeSavedInfo().size());
  addConstant(MBB, Saves, Cpu0::SP, Cpu0::SP, -Size, MachineInstr::FrameSetup);
  if (MF.needsFrameMoves()) {
    CFIInstBuilder CFI(MBB, Saves, MachineInstr::FrameSetup);
    CFI.buildDefCFAOffset(Size);
    CFI.setInsertPoint(Body);
    for (const CalleeSavedInfo &Slot : Frame.getCalleeSavedInfo())
      CFI.buildOffset(Slot.getReg(), Frame.getObjectOffset(Slot.getFrameIdx()));
  }

  // Chapter 9.3
  if (hasFP(MF))
    setUpFramePointer(MBB, Body);
}

/// The loads that restore registers are already at the end of \p MBB.
void Cpu0FrameLowering::closeFrame(MachineBasicBlock &MBB) const {
  const MachineFunction &MF = *MBB.getParent();
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  if (Frame.getStackSize() == 0)
    return;
  Position End = MBB.getFirstTerminator();

  // Chapter 9.3
  if (hasFP(MF))
    leaveFramePointer(MBB, std::prev(End, Frame.getCalleeSavedInfo().size()));

  addConstant(MBB, End, Cpu0::SP, Cpu0::SP, Frame.getStackSize(),
              MachineInstr::FrameDestroy);

  // Chapter 13.6: Code with no frame may follow.
  if (MF.needsFrameMoves() && !Frame.getSavePoints().empty())
    describeNoFrame(MBB, End, MachineInstr::FrameDestroy);
}

/// Whether an offset into the frame might not fit 16 bits. The estimate leaves
/// out padding and saved registers, so it gets a wide margin.
bool Cpu0FrameLowering::isLarge(const MachineFunction &MF) const {
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  int64_t Arguments = 0;
  for (int Index = Frame.getObjectIndexBegin(); Index < 0; ++Index)
    Arguments = std::max(Arguments, Frame.getObjectOffset(Index) +
                                        Frame.getObjectSize(Index));
  return !isInt<15>(Frame.estimateStackSize(MF) + Arguments);
}

/// A large offset needs a scratch register. If none is free, the scavenger
/// parks one in this slot, which LLVM puts within easy reach.
void Cpu0FrameLowering::processFunctionBeforeFrameFinalized(
    MachineFunction &MF, RegScavenger *RS) const {
  if (isLarge(MF))
    RS->addScavengingFrameIndex(
        MF.getFrameInfo().CreateSpillStackObject(4, Align(4)));
}

/// Turns a frame index and the offset after it into a register and an offset.
void Cpu0FrameLowering::resolveFrameIndex(MachineInstr &MI,
                                          unsigned OpNo) const {
  MachineFunction &MF = *MI.getMF();
  Register Base;
  int64_t Offset =
      getFrameIndexReference(MF, MI.getOperand(OpNo).getIndex(), Base)
          .getFixed() +
      MI.getOperand(OpNo + 1).getImm();

  int64_t Near = SignExtend64<16>(Offset);
  if (Near != Offset) {
    Register Scratch =
        MF.getRegInfo().createVirtualRegister(&Cpu0::GPRRegClass);
    auto Emit = [&](unsigned Opcode) {
      return BuildMI(*MI.getParent(), MI, MI.getDebugLoc(),
                     STI.getInstrInfo()->get(Opcode), Scratch)
          .setMIFlags(MI.getFlags() & MachineInstr::FrameSetup);
    };
    Emit(Cpu0::LUI).addImm((Offset - Near) >> 16 & 0xffff);
    Emit(Cpu0::ADDU).addReg(Scratch).addReg(Base);
    Base = Scratch;
  }
  MI.getOperand(OpNo).ChangeToRegister(Base, /*isDef=*/false);
  MI.getOperand(OpNo + 1).setImm(Near);
}
