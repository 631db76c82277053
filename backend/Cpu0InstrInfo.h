//===-- Cpu0InstrInfo.h - What passes need to know of instructions --------===//

#ifndef CPU0_CPU0INSTRINFO_H
#define CPU0_CPU0INSTRINFO_H

#include "Cpu0RegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

#define GET_INSTRINFO_HEADER
#include "Cpu0GenInstrInfo.inc"

namespace llvm {

class Cpu0Subtarget;

class Cpu0InstrInfo : public Cpu0GenInstrInfo {
  const Cpu0RegisterInfo RegisterInfo;

public:
  using Position = MachineBasicBlock::iterator;

  explicit Cpu0InstrInfo(const Cpu0Subtarget &STI);

  const Cpu0RegisterInfo &getRegisterInfo() const { return RegisterInfo; }

  // Chapter 3.3: Cpu0Spill.cpp
  void copyPhysReg(MachineBasicBlock &MBB, Position Pos, const DebugLoc &DL,
                   Register To, Register From, bool KillFrom, bool RenamableTo,
                   bool RenamableFrom) const override;
  void storeRegToStackSlot(MachineBasicBlock &MBB, Position Pos, Register Reg,
                           bool IsKill, int FrameIndex,
                           const TargetRegisterClass *RC, Register VReg,
                           MachineInstr::MIFlag Flags) const override;
  void loadRegFromStackSlot(MachineBasicBlock &MBB, Position Pos, Register Reg,
                            int FrameIndex, const TargetRegisterClass *RC,
                            Register VReg, unsigned SubReg,
                            MachineInstr::MIFlag Flags) const override;
  Register isLoadFromStackSlot(const MachineInstr &MI,
                               int &FrameIndex) const override;
  Register isStoreToStackSlot(const MachineInstr &MI,
                              int &FrameIndex) const override;
  bool isAsCheapAsAMove(const MachineInstr &MI) const override;

  // Chapter 3.4: Cpu0ExpandPseudos.cpp
  bool expandPostRAPseudo(MachineInstr &MI) const override;

  // Chapter 6.1: Cpu0LowerGlobals.cpp: how .mir files spell %hi and its like.
  std::pair<unsigned, unsigned>
  decomposeMachineOperandsTargetFlags(unsigned Flags) const override;
  ArrayRef<std::pair<unsigned, const char *>>
  getSerializableDirectMachineOperandTargetFlags() const override;

  // Chapter 8.1: Cpu0BranchAnalysis.cpp
  bool analyzeBranch(MachineBasicBlock &MBB, MachineBasicBlock *&Taken,
                     MachineBasicBlock *&NotTaken,
                     SmallVectorImpl<MachineOperand> &Condition,
                     bool AllowModify) const override;
  unsigned removeBranch(MachineBasicBlock &MBB,
                        int *BytesRemoved) const override;
  unsigned insertBranch(MachineBasicBlock &MBB, MachineBasicBlock *Taken,
                        MachineBasicBlock *NotTaken,
                        ArrayRef<MachineOperand> Condition, const DebugLoc &DL,
                        int *BytesAdded) const override;
  bool reverseBranchCondition(
      SmallVectorImpl<MachineOperand> &Condition) const override;

  // Chapter 8.2: Cpu0CondMove.cpp
  bool findCommutedOpIndices(const MachineInstr &MI, unsigned &First,
                             unsigned &Second) const override;
  MachineInstr *commuteInstructionImpl(MachineInstr &MI, bool NewMI,
                                       unsigned First,
                                       unsigned Second) const override;

  // Chapter 13.9: Nothing moves across the prologue's CFI directives. So that
  // the code is the same without them, nothing moves into the prologue at all.
  bool isSchedulingBoundary(const MachineInstr &MI,
                            const MachineBasicBlock *MBB,
                            const MachineFunction &MF) const override {
    return MI.getFlag(MachineInstr::FrameSetup) ||
           TargetInstrInfo::isSchedulingBoundary(MI, MBB, MF);
  }
};

} // namespace llvm

#endif
