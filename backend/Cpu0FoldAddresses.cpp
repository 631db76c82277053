//===-- Cpu0FoldAddresses.cpp - Puts %lo into the load or store -----------===//
//
//   lui $2, %hi(x)                       lui $2, %ha(x+8)
//   ori $2, $2, %lo(x)        becomes    ld  $3, %lo(x+8)($2)
//   ld  $3, 8($2)
//
// A load sign-extends its offset, so %ha adds one to the upper half where the
// lower will count as negative. A lone lui has another merit: the allocator can
// repeat it wherever it is needed, and never has to spill it.
//
//===----------------------------------------------------------------------===//

#include "Cpu0.h"
#include "Cpu0Subtarget.h"
#include "MCTargetDesc/Cpu0Operators.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;

namespace {

struct Cpu0FoldAddresses : MachineFunctionPass {
  static inline char ID;
  Cpu0FoldAddresses() : MachineFunctionPass(ID) {}
  bool runOnMachineFunction(MachineFunction &MF) override;
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }
};

/// Everything that is done with an address.
struct Uses {
  /// The offsets of the instructions that add a constant to it.
  SmallVector<MachineOperand *> Offsets;
  /// The address, and the sums of it and an index.
  SmallSetVector<Register, 4> Values;

  /// Fails if some use needs the address itself, with nowhere to put %lo.
  bool collect(Register Address, const MachineRegisterInfo &MRI);
};

} // namespace

bool Uses::collect(Register Address, const MachineRegisterInfo &MRI) {
  // A value that is reached twice has the address added in twice.
  if (!Address.isVirtual() || !Values.insert(Address))
    return false;
  return all_of(MRI.use_nodbg_operands(Address), [&](MachineOperand &Use) {
    MachineInstr &MI = *Use.getParent();
    if (MI.getOpcode() == Cpu0::ADDU)
      return collect(MI.getOperand(0).getReg(), MRI);
    bool AddsOffset = MI.getOpcode() == Cpu0::ADDIU ||
                      (MI.mayLoadOrStore() && !MI.isPseudo());
    if (!AddsOffset || Use.getOperandNo() != 1 || !MI.getOperand(2).isImm())
      return false;
    Offsets.push_back(&MI.getOperand(2));
    return true;
  });
}

static bool fold(MachineInstr &Ori, MachineRegisterInfo &MRI) {
  if (Ori.getOpcode() != Cpu0::ORI ||
      Ori.getOperand(2).getTargetFlags() != ELF::R_CPU0_LO16)
    return false;
  MachineOperand Symbol = Ori.getOperand(2);
  Register Address = Ori.getOperand(0).getReg(),
           Upper = Ori.getOperand(1).getReg();
  MachineInstr &Lui = *MRI.getVRegDef(Upper);
  Uses All;
  if (Lui.getOpcode() != Cpu0::LUI || !MRI.hasOneNonDBGUse(Upper) ||
      !All.collect(Address, MRI) || All.Offsets.empty())
    return false;

  // Another offset might need another upper half.
  int64_t Offset = All.Offsets[0]->getImm();
  if (any_of(All.Offsets,
             [&](MachineOperand *Op) { return Op->getImm() != Offset; }) ||
      (Offset != 0 && !Symbol.isGlobal()))
    return false;
  if (Offset != 0)
    Symbol.setOffset(Symbol.getOffset() + Offset);

  auto Replace = [&](MachineInstr &MI, unsigned Operator) {
    Symbol.setTargetFlags(Operator);
    MI.removeOperand(MI.getNumExplicitOperands() - 1);
    MI.addOperand(Symbol);
  };
  Replace(Lui, ELF::R_CPU0_HA16);
  for (MachineOperand *Op : All.Offsets)
    Replace(*Op->getParent(), ELF::R_CPU0_LO16);
  for (Register Changed : All.Values)
    MRI.markUsesInDebugValueAsUndef(Changed);
  Ori.eraseFromParent();
  MRI.replaceRegWith(Address, Upper);
  MRI.clearKillFlags(Upper);
  return true;
}

bool Cpu0FoldAddresses::runOnMachineFunction(MachineFunction &MF) {
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : make_early_inc_range(MBB))
      Changed |= fold(MI, MF.getRegInfo());
  return Changed;
}

INITIALIZE_PASS(Cpu0FoldAddresses, "cpu0-fold-addresses",
                "Cpu0 address folding", false, false)

FunctionPass *llvm::createCpu0FoldAddresses() {
  return new Cpu0FoldAddresses();
}
