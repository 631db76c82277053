//===-- Cpu0RemoveExtensions.cpp - Deletes needless extensions ------------===//
//-===//
//
// A DAG is one block. Of a char that arrives from another block it may know
// nothing, and so it extends it again. Machine code in SSA form lets us follow
// the value back, through loops too, to the instructions that made it.
//
//===----------------------------------------------------------------------===//

#include "Cpu0.h"
#include "Cpu0Subtarget.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;

namespace {

struct Cpu0RemoveExtensions : MachineFunctionPass {
  static inline char ID;
  Cpu0RemoveExtensions() : MachineFunctionPass(ID) {}
  bool runOnMachineFunction(MachineFunction &MF) override;
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }
};

struct Range {
  int64_t Min, Max;
};

/// An instruction or two that change nothing if Source is already in range.
struct Extension {
  Register Source;
  Range Result;
};

} // namespace

/// Keeps the search linear in a function with huge webs of phis.
constexpr unsigned MostSources = 32;

static std::optional<int64_t> getImmediate(const MachineInstr *MI,
                                           unsigned Opcode) {
  if (!MI || MI->getOpcode() != Opcode || !MI->getOperand(2).isImm())
    return std::nullopt;
  return MI->getOperand(2).getImm();
}

static std::optional<Extension> matchExtension(const MachineInstr &MI,
                                               const MachineRegisterInfo &MRI) {
  if (auto Mask = getImmediate(&MI, Cpu0::ANDI); Mask && isMask_32(*Mask))
    return Extension{MI.getOperand(1).getReg(), {0, *Mask}};
  auto Shift = getImmediate(&MI, Cpu0::SRA);
  if (!Shift || !MI.getOperand(1).getReg().isVirtual())
    return std::nullopt;
  const MachineInstr *Left = MRI.getVRegDef(MI.getOperand(1).getReg());
  if (getImmediate(Left, Cpu0::SHL) != Shift)
    return std::nullopt;
  return Extension{Left->getOperand(1).getReg(),
                   {minIntN(32 - *Shift), maxIntN(32 - *Shift)}};
}

static Range getRange(const MachineInstr &MI) {
  switch (MI.getOpcode()) {
  case Cpu0::LB:
    return {INT8_MIN, INT8_MAX};
  case Cpu0::LBU:
    return {0, UINT8_MAX};
  case Cpu0::LH:
    return {INT16_MIN, INT16_MAX};
  case Cpu0::LHU:
    return {0, UINT16_MAX};
  case Cpu0::SLT:
  case Cpu0::SLTU:
  case Cpu0::SLTI:
  case Cpu0::SLTIU:
  case Cpu0::CMP_LESS:
  case Cpu0::CMPU_LESS:
    return {0, 1};
  }
  if (auto Mask = getImmediate(&MI, Cpu0::ANDI))
    return {0, *Mask};
  if (auto Shift = getImmediate(&MI, Cpu0::SHR))
    return {0, UINT32_MAX >> *Shift};
  if (auto Shift = getImmediate(&MI, Cpu0::SRA))
    return {INT32_MIN >> *Shift, INT32_MAX >> *Shift};
  if (auto Number = getImmediate(&MI, Cpu0::ADDIU);
      Number && MI.getOperand(1).isReg() &&
      MI.getOperand(1).getReg() == Cpu0::ZERO)
    return {*Number, *Number};
  return {INT64_MIN, INT64_MAX};
}

static bool isNeedless(Extension E, const MachineRegisterInfo &MRI) {
  SmallSetVector<Register, 8> Sources;
  Sources.insert(E.Source);
  for (unsigned I = 0; I < Sources.size(); ++I) {
    if (Sources[I] == Cpu0::ZERO)
      continue;
    if (!Sources[I].isVirtual() || I == MostSources)
      return false;
    const MachineInstr &MI = *MRI.getVRegDef(Sources[I]);
    if (MI.isPHI() || MI.isCopy()) {
      for (const MachineOperand &Op : MI.all_uses())
        Sources.insert(Op.getReg());
    } else if (MI.getOpcode() == Cpu0::MOVZ || MI.getOpcode() == Cpu0::MOVN) {
      Sources.insert(MI.getOperand(1).getReg());
      Sources.insert(MI.getOperand(3).getReg());
    } else if (Range R = getRange(MI);
               R.Min < E.Result.Min || R.Max > E.Result.Max) {
      return false;
    }
  }
  return true;
}

bool Cpu0RemoveExtensions::runOnMachineFunction(MachineFunction &MF) {
  MachineRegisterInfo &MRI = MF.getRegInfo();
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      std::optional<Extension> E = matchExtension(MI, MRI);
      if (!E || !isNeedless(*E, MRI))
        continue;
      // Later passes remove the copy, and a shl that is left without a use.
      MI.setDesc(MF.getSubtarget().getInstrInfo()->get(Cpu0::COPY));
      MI.removeOperand(2);
      MI.getOperand(1).setReg(E->Source);
      MRI.clearKillFlags(E->Source);
      Changed = true;
    }
  return Changed;
}

INITIALIZE_PASS(Cpu0RemoveExtensions, "cpu0-remove-extensions",
                "Cpu0 extension removal", false, false)

FunctionPass *llvm::createCpu0RemoveExtensions() {
  return new Cpu0RemoveExtensions();
}
