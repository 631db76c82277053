//===-- Cpu0Spill.cpp - Copies, spills and reloads ------------------------===//
//
// The register allocator knows no instructions. It asks for these.
//
//===----------------------------------------------------------------------===//

#include "Cpu0Debug.h"
#include "Cpu0InstrInfo.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;

void Cpu0InstrInfo::copyPhysReg(MachineBasicBlock &MBB, Position Pos,
                                const DebugLoc &DL, Register To, Register From,
                                bool KillFrom, bool, bool) const {
  // Chapter 11.2: Only inline assembly keeps values in HI and LO.
  if (Cpu0::HiLoRegClass.contains(From)) {
    BuildMI(MBB, Pos, DL, get(From == Cpu0::HI ? Cpu0::MFHI : Cpu0::MFLO), To);
    return;
  }
  if (Cpu0::HiLoRegClass.contains(To)) {
    BuildMI(MBB, Pos, DL, get(To == Cpu0::HI ? Cpu0::MTHI : Cpu0::MTLO))
        .addReg(From, getKillRegState(KillFrom));
    return;
  }

  CPU0_CHECK(Cpu0::GPRRegClass.contains(To, From),
             "no instruction makes this copy");
  BuildMI(MBB, Pos, DL, get(Cpu0::ADDU), To)
      .addReg(From, getKillRegState(KillFrom))
      .addReg(Cpu0::ZERO);
}

/// Completes a load or store with the address of a stack slot. It also records
/// which memory that is, so that passes can tell it from any other.
static void addSlot(const MachineInstrBuilder &MI, int FrameIndex) {
  MachineFunction &MF = *MI->getMF();
  MI.addFrameIndex(FrameIndex)
      .addImm(0)
      .addMemOperand(MF.getMachineMemOperand(
          MachinePointerInfo::getFixedStack(MF, FrameIndex),
          MI->mayLoad() ? MachineMemOperand::MOLoad
                        : MachineMemOperand::MOStore,
          4, MF.getFrameInfo().getObjectAlign(FrameIndex)));
}

void Cpu0InstrInfo::storeRegToStackSlot(MachineBasicBlock &MBB, Position Pos,
                                        Register Reg, bool IsKill,
                                        int FrameIndex,
                                        const TargetRegisterClass *, Register,
                                        MachineInstr::MIFlag Flags) const {
  addSlot(BuildMI(MBB, Pos, DebugLoc(), get(Cpu0::ST))
              .addReg(Reg, getKillRegState(IsKill))
              .setMIFlag(Flags),
          FrameIndex);
}

void Cpu0InstrInfo::loadRegFromStackSlot(MachineBasicBlock &MBB, Position Pos,
                                         Register Reg, int FrameIndex,
                                         const TargetRegisterClass *, Register,
                                         unsigned,
                                         MachineInstr::MIFlag Flags) const {
  addSlot(BuildMI(MBB, Pos, MBB.findDebugLoc(Pos), get(Cpu0::LD), Reg)
              .setMIFlag(Flags),
          FrameIndex);
}

static Register matchSlotAccess(const MachineInstr &MI, unsigned Opcode,
                                int &FrameIndex) {
  if (MI.getOpcode() != Opcode || !MI.getOperand(1).isFI() ||
      MI.getOperand(2).getImm() != 0)
    return Register();
  FrameIndex = MI.getOperand(1).getIndex();
  return MI.getOperand(0).getReg();
}

Register Cpu0InstrInfo::isLoadFromStackSlot(const MachineInstr &MI,
                                            int &FrameIndex) const {
  return matchSlotAccess(MI, Cpu0::LD, FrameIndex);
}

Register Cpu0InstrInfo::isStoreToStackSlot(const MachineInstr &MI,
                                           int &FrameIndex) const {
  return matchSlotAccess(MI, Cpu0::ST, FrameIndex);
}

/// A small constant is better made again than copied.
bool Cpu0InstrInfo::isAsCheapAsAMove(const MachineInstr &MI) const {
  if (MI.getOpcode() == Cpu0::ADDIU)
    return MI.getOperand(1).isFI() || MI.getOperand(1).getReg() == Cpu0::ZERO;
  return MI.isAsCheapAsAMove();
}
