//===-- Cpu0RegisterInfo.cpp - How registers may be used ------------------===//

#include "Cpu0RegisterInfo.h"
#include "Cpu0.h"
#include "Cpu0Subtarget.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/Support/CommandLine.h"

#define GET_REGINFO_TARGET_DESC
#include "Cpu0GenRegisterInfo.inc"

using namespace llvm;

static cl::opt<bool> ReserveGP("cpu0-reserve-gp",
                               cl::desc("Never put a value in $gp"));

/// The registers that the allocator must leave alone.
BitVector Cpu0RegisterInfo::getReservedRegs(const MachineFunction &MF) const {
  const auto &STI = MF.getSubtarget<Cpu0Subtarget>();
  BitVector Reserved(getNumRegs());
  for (MCRegister Reg : {Cpu0::ZERO, Cpu0::SP, Cpu0::SW, Cpu0::PC, Cpu0::EPC})
    Reserved.set(Reg);
  if (!STI.hasChapter13_1())
    Reserved.set(Cpu0::AT).set(Cpu0::LR);
  if (ReserveGP)
    Reserved.set(Cpu0::GP);
  if (STI.getFrameLowering()->hasFP(MF))
    Reserved.set(Cpu0::FP);

  // Chapter 9.3
  if (STI.getFrameLowering()->hasBasePointer(MF))
    Reserved.set(Cpu0FrameLowering::BasePointer);

  return Reserved;
}

const MCPhysReg *
Cpu0RegisterInfo::getCalleeSavedRegs(const MachineFunction *MF) const {
  // Chapter 9.3
  if (MF->callsEHReturn())
    return CSR_Unwinder_SaveList;

  return CSR_SaveList;
}

// Chapter 9.2
const uint32_t *Cpu0RegisterInfo::getCallPreservedMask(const MachineFunction &,
                                                       CallingConv::ID) const {
  return CSR_RegMask;
}

Register Cpu0RegisterInfo::getFrameRegister(const MachineFunction &MF) const {
  return getFrameLowering(MF)->hasFP(MF) ? Cpu0::FP : Cpu0::SP;
}

bool Cpu0RegisterInfo::eliminateFrameIndex(MachineBasicBlock::iterator MI, int,
                                           unsigned OpNo,
                                           RegScavenger *) const {
  const auto &STI = MI->getMF()->getSubtarget<Cpu0Subtarget>();
  if (STI.hasChapter3_5()) {
    STI.getFrameLowering()->resolveFrameIndex(*MI, OpNo);
    return false;
  }
  reportUnsupported(
      MI->getMF()->getFunction(), MI->getDebugLoc(),
      "a value on the stack needs chapter 3.5 (frames and large constants)");
}
