//===-- Cpu0ExpandBranches.cpp - BRANCH_IF becomes real branches ----------===//
//
// Any condition can be a cmp and a jump on its flags. On cpu032II, a test for
// equality can be a single beq or bne.
//
//===----------------------------------------------------------------------===//

#include "Cpu0.h"
#include "Cpu0Debug.h"
#include "Cpu0LongBranch.h"
#include "Cpu0Subtarget.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;

namespace {

struct Cpu0ExpandBranches : MachineFunctionPass {
  static inline char ID;
  Cpu0ExpandBranches() : MachineFunctionPass(ID) {}
  bool runOnMachineFunction(MachineFunction &MF) override;
};

} // namespace

static unsigned getJumpOnFlags(ISD::CondCode Condition) {
  switch (Condition) {
  case ISD::SETEQ:
    return Cpu0::JEQ;
  case ISD::SETNE:
    return Cpu0::JNE;
  case ISD::SETLT:
  case ISD::SETULT:
    return Cpu0::JLT;
  case ISD::SETGT:
  case ISD::SETUGT:
    return Cpu0::JGT;
  case ISD::SETLE:
  case ISD::SETULE:
    return Cpu0::JLE;
  case ISD::SETGE:
  case ISD::SETUGE:
    return Cpu0::JGE;
  default:
    CPU0_UNREACHABLE("this is no condition on integers");
  }
}

static void expand(MachineInstr &MI, bool MayUseBeq) {
  const TargetInstrInfo &TII = *MI.getMF()->getSubtarget().getInstrInfo();
  auto Emit = [&](unsigned Opcode) {
    return BuildMI(*MI.getParent(), MI, MI.getDebugLoc(), TII.get(Opcode));
  };
  auto Condition = ISD::CondCode(MI.getOperand(0).getImm());
  const MachineOperand &Left = MI.getOperand(1), &Right = MI.getOperand(2),
                       &Target = MI.getOperand(3);

  if (MayUseBeq && ISD::isIntEqualitySetCC(Condition)) {
    Emit(Condition == ISD::SETEQ ? Cpu0::BEQ : Cpu0::BNE)
        .add(Left)
        .add(Right)
        .add(Target);
  } else {
    Emit(ISD::isUnsignedIntSetCC(Condition) ? Cpu0::CMPU : Cpu0::CMP)
        .addDef(Cpu0::SW)
        .add(Left)
        .add(Right);
    Emit(getJumpOnFlags(Condition)).addReg(Cpu0::SW).add(Target);
  }
  MI.eraseFromParent();
}

bool Cpu0ExpandBranches::runOnMachineFunction(MachineFunction &MF) {
  const auto &STI = MF.getSubtarget<Cpu0Subtarget>();
  Cpu0BranchRanges Ranges(MF); // Chapter 8.2

  for (MachineBasicBlock &MBB : MF) {
    auto Branch = MBB.getFirstTerminator();
    if (Branch == MBB.end() || Branch->getOpcode() != Cpu0::BRANCH_IF)
      continue;
    bool MayUseBeq = STI.isCpu032II();
    if (STI.hasChapter8_2())
      MayUseBeq &= Ranges.isShort(MBB, *Branch->getOperand(3).getMBB());
    expand(*Branch, MayUseBeq);
  }
  return true;
}

INITIALIZE_PASS(Cpu0ExpandBranches, "cpu0-expand-branches",
                "Cpu0 branch expansion", false, false)

FunctionPass *llvm::createCpu0ExpandBranches() {
  return new Cpu0ExpandBranches();
}
