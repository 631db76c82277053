//===-- Cpu0FrameLowering.h - A function's part of the stack ----*- C++ -*-===//
//
//      | the caller's argument block |
//      +-----------------------------+ <- $sp on entry, and $fp if there is one
//      | $lr, $fp, $s1, $s0 as needed|
//      | locals and spills           |
//      | arguments for our own calls |
//      +-----------------------------+ <- $sp
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_CPU0FRAMELOWERING_H
#define CPU0_CPU0FRAMELOWERING_H

#include "MCTargetDesc/Cpu0MCTargetDesc.h"
#include "llvm/CodeGen/TargetFrameLowering.h"

namespace llvm {

class Cpu0Subtarget;

class Cpu0FrameLowering : public TargetFrameLowering {
protected:
  const Cpu0Subtarget &STI;

public:
  using Position = MachineBasicBlock::iterator;

  explicit Cpu0FrameLowering(const Cpu0Subtarget &STI)
      : TargetFrameLowering(StackGrowsDown, Align(8), /*LocalAreaOffset=*/0,
                            /*TransAl=*/Align(8)),
        STI(STI) {}

  void emitPrologue(MachineFunction &MF, MachineBasicBlock &MBB) const override;
  void emitEpilogue(MachineFunction &MF, MachineBasicBlock &MBB) const override;
  bool hasFPImpl(const MachineFunction &MF) const override;

  // Chapter 3.5: Cpu0Frame.cpp
  void openFrame(MachineBasicBlock &MBB) const;
  void closeFrame(MachineBasicBlock &MBB) const;
  void addConstant(MachineBasicBlock &MBB, Position Pos, Register Result,
                   Register Source, int64_t Constant,
                   MachineInstr::MIFlag Flag = MachineInstr::NoFlags) const;
  bool spillCalleeSavedRegisters(MachineBasicBlock &MBB, Position Pos,
                                 ArrayRef<CalleeSavedInfo> Saved,
                                 const TargetRegisterInfo *) const override;
  bool isLarge(const MachineFunction &MF) const;
  void processFunctionBeforeFrameFinalized(MachineFunction &MF,
                                           RegScavenger *RS) const override;
  void resolveFrameIndex(MachineInstr &MI, unsigned OpNo) const;

  // Chapter 9.2
  Position eliminateCallFramePseudoInstr(MachineFunction &MF,
                                         MachineBasicBlock &MBB,
                                         Position Pos) const override;

  // Chapter 9.3: Cpu0FramePointer.cpp
  static constexpr MCRegister BasePointer = Cpu0::S1;
  bool needsFramePointer(const MachineFunction &MF) const;
  bool hasBasePointer(const MachineFunction &MF) const;
  bool hasReservedCallFrame(const MachineFunction &MF) const override;
  void determineCalleeSaves(MachineFunction &MF, BitVector &Saved,
                            RegScavenger *RS) const override;
  StackOffset getFrameIndexReference(const MachineFunction &MF, int FrameIndex,
                                     Register &Base) const override;
  void setUpFramePointer(MachineBasicBlock &MBB, Position Pos) const;
  void leaveFramePointer(MachineBasicBlock &MBB, Position Pos) const;

  // Chapter 13.6: Cpu0ShrinkWrap.cpp
  bool enableShrinkWrapping(const MachineFunction &MF) const override;
  void describeNoFrame(MachineBasicBlock &MBB, Position Pos,
                       MachineInstr::MIFlag Flag) const;
  void resetCFIToInitialState(MachineBasicBlock &MBB) const override;

  // Chapter 13.7: Even a private function saves these: $fp may be its caller's.
  bool isProfitableForNoCSROpt(const Function &) const override {
    return false;
  }
};

} // namespace llvm

#endif
