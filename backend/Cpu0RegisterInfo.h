//===-- Cpu0RegisterInfo.h - How registers may be used ----------*- C++ -*-===//

#ifndef CPU0_CPU0REGISTERINFO_H
#define CPU0_CPU0REGISTERINFO_H

#include "MCTargetDesc/Cpu0MCTargetDesc.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"

#define GET_REGINFO_HEADER
#include "Cpu0GenRegisterInfo.inc"

namespace llvm {

struct Cpu0RegisterInfo : Cpu0GenRegisterInfo {
  Cpu0RegisterInfo() : Cpu0GenRegisterInfo(/*RA=*/Cpu0::LR) {}

  BitVector getReservedRegs(const MachineFunction &MF) const override;
  const MCPhysReg *getCalleeSavedRegs(const MachineFunction *MF) const override;
  Register getFrameRegister(const MachineFunction &MF) const override;
  bool eliminateFrameIndex(MachineBasicBlock::iterator MI, int SPAdjustment,
                           unsigned OpNo, RegScavenger *RS) const override;

  const TargetRegisterClass *getPointerRegClass(unsigned) const override {
    return &Cpu0::GPRRegClass;
  }

  // Chapter 3.5: Frame code makes virtual registers after allocation, and the
  // scavenger finds real ones for them.
  bool requiresRegisterScavenging(const MachineFunction &) const override {
    return true;
  }
  bool requiresFrameIndexScavenging(const MachineFunction &) const override {
    return true;
  }

  // Chapter 9.2
  const uint32_t *getCallPreservedMask(const MachineFunction &MF,
                                       CallingConv::ID) const override;

  // Chapter 13.7: Cpu0PrivateCalls.cpp
  ArrayRef<MCPhysReg>
  getIntraCallClobberedRegs(const MachineFunction *) const override;
};

} // namespace llvm

#endif
