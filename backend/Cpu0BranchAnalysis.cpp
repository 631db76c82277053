//===-- Cpu0BranchAnalysis.cpp - Lets passes rearrange blocks -------------===//
//
// To merge, move or copy blocks, LLVM takes their branches off and puts new
// ones on. It handles a condition without looking inside. Ours is the first
// three operands of BRANCH_IF: a condition code and two registers.
//
//===----------------------------------------------------------------------===//

#include "Cpu0InstrInfo.h"
#include "llvm/CodeGen/ISDOpcodes.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;

/// Returns true, for "cannot tell", unless the block ends in a BRANCH_IF, a
/// JMP, both or neither. A null block means falling through.
bool Cpu0InstrInfo::analyzeBranch(MachineBasicBlock &MBB,
                                  MachineBasicBlock *&Taken,
                                  MachineBasicBlock *&NotTaken,
                                  SmallVectorImpl<MachineOperand> &Condition,
                                  bool) const {
  Taken = NotTaken = nullptr;
  bool HasJumped = false;
  for (MachineInstr &MI :
       instructionsWithoutDebug(MBB.getFirstTerminator(), MBB.end())) {
    if (MI.getOpcode() == Cpu0::BRANCH_IF && !Taken) {
      Condition.assign(MI.operands_begin(), MI.operands_begin() + 3);
      Taken = MI.getOperand(3).getMBB();
    } else if (MI.getOpcode() == Cpu0::JMP && !HasJumped) {
      (Taken ? NotTaken : Taken) = MI.getOperand(0).getMBB();
      HasJumped = true;
    } else {
      return true;
    }
  }
  return false;
}

unsigned Cpu0InstrInfo::removeBranch(MachineBasicBlock &MBB, int *) const {
  unsigned Count = 0;
  for (MachineInstr &MI : make_early_inc_range(MBB.terminators()))
    if (MI.getOpcode() == Cpu0::BRANCH_IF || MI.getOpcode() == Cpu0::JMP) {
      MI.eraseFromParent();
      ++Count;
    }
  return Count;
}

unsigned Cpu0InstrInfo::insertBranch(MachineBasicBlock &MBB,
                                     MachineBasicBlock *Taken,
                                     MachineBasicBlock *NotTaken,
                                     ArrayRef<MachineOperand> Condition,
                                     const DebugLoc &DL, int *) const {
  BuildMI(&MBB, DL, get(Condition.empty() ? Cpu0::JMP : Cpu0::BRANCH_IF))
      .add(Condition)
      .addMBB(Taken);
  if (!NotTaken)
    return 1;
  BuildMI(&MBB, DL, get(Cpu0::JMP)).addMBB(NotTaken);
  return 2;
}

bool Cpu0InstrInfo::reverseBranchCondition(
    SmallVectorImpl<MachineOperand> &Condition) const {
  Condition[0].setImm(
      ISD::getSetCCInverse(ISD::CondCode(Condition[0].getImm()), MVT::i32));
  return false;
}
