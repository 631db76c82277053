//===-- Cpu0ExpandPseudos.cpp - Pseudo-instructions become real ones ------===//
//
// This runs after register allocation, when the prologue and epilogue are in.
//
//===----------------------------------------------------------------------===//

#include "Cpu0InstrInfo.h"
#include "MCTargetDesc/Cpu0Operators.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;

/// Starts a new instruction in front of \p Pseudo.
static MachineInstrBuilder emit(MachineInstr &Pseudo, unsigned Opcode) {
  const TargetInstrInfo &TII = *Pseudo.getMF()->getSubtarget().getInstrInfo();
  return BuildMI(*Pseudo.getParent(), Pseudo, Pseudo.getDebugLoc(),
                 TII.get(Opcode));
}

// Chapter 4.1
static void expandThroughHiLo(MachineInstr &MI, unsigned Opcode) {
  emit(MI, Opcode).add(MI.getOperand(2)).add(MI.getOperand(3));
  if (!MI.getOperand(0).isDead())
    emit(MI, Cpu0::MFLO).add(MI.getOperand(0));
  if (!MI.getOperand(1).isDead())
    emit(MI, Cpu0::MFHI).add(MI.getOperand(1));
}

// Chapter 4.2
static void expandLess(MachineInstr &MI, unsigned Compare) {
  constexpr unsigned NegativeFlag = 1;
  emit(MI, Compare)
      .addDef(Cpu0::SW)
      .add(MI.getOperand(1))
      .add(MI.getOperand(2));
  emit(MI, Cpu0::ANDI)
      .add(MI.getOperand(0))
      .addReg(Cpu0::SW)
      .addImm(NegativeFlag);
}

// Chapter 6.1
/// The linker makes _gp_disp the distance from the lui to the global pointer,
/// which is the same wherever the code is loaded.
static void expandFindGP(MachineInstr &MI) {
  Register GP = MI.getOperand(0).getReg(), Here = MI.getOperand(1).getReg();
  // A bundle is one instruction to later passes, so these stay side by side.
  MachineInstr *First = emit(MI, Cpu0::MFC0).addDef(Here).addReg(Cpu0::PC);
  emit(MI, Cpu0::LUI)
      .addDef(GP)
      .addExternalSymbol("_gp_disp", ELF::R_CPU0_HI16);
  emit(MI, Cpu0::ORI)
      .addDef(GP)
      .addReg(GP)
      .addExternalSymbol("_gp_disp", ELF::R_CPU0_LO16);
  finalizeBundle(*MI.getParent(), First->getIterator(), MI.getIterator());
  emit(MI, Cpu0::ADDU).addDef(GP).addReg(GP).addReg(Here, RegState::Kill);
}

bool Cpu0InstrInfo::expandPostRAPseudo(MachineInstr &MI) const {
  switch (MI.getOpcode()) {
  default:
    return false;
  case Cpu0::RETURN:
    emit(MI, Cpu0::RET).addReg(Cpu0::LR, RegState::Undef).copyImplicitOps(MI);
    break;

  // Chapter 4.1
  case Cpu0::MULT_LOHI:
    expandThroughHiLo(MI, Cpu0::MULT);
    break;
  case Cpu0::MULTU_LOHI:
    expandThroughHiLo(MI, Cpu0::MULTU);
    break;
  case Cpu0::DIV_LOHI:
    expandThroughHiLo(MI, Cpu0::DIV);
    break;
  case Cpu0::DIVU_LOHI:
    expandThroughHiLo(MI, Cpu0::DIVU);
    break;

  // Chapter 4.2
  case Cpu0::CMP_LESS:
    expandLess(MI, Cpu0::CMP);
    break;
  case Cpu0::CMPU_LESS:
    expandLess(MI, Cpu0::CMPU);
    break;

  // Chapter 6.1
  case Cpu0::FIND_GP:
    expandFindGP(MI);
    break;

  // Chapter 9.3
  case Cpu0::EH_RETURN:
    emit(MI, Cpu0::ADDU).addDef(Cpu0::SP).addReg(Cpu0::SP).addReg(Cpu0::V1);
    emit(MI, Cpu0::RET).addReg(Cpu0::V0);
    break;
  }
  MI.eraseFromParent();
  return true;
}
