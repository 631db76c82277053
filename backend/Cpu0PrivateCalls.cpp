//===-- Cpu0PrivateCalls.cpp - Calls that need not keep the convention ----===//
//
// When every caller of a function is in sight, LLVM marks it `fastcc`, and we
// pass it as many arguments in registers as we can. LLVM can also compile
// callees first and tell their callers which registers they really change, so
// that values can stay in the others.
//
//===----------------------------------------------------------------------===//

#include "Cpu0.h"
#include "Cpu0CallingConv.h"
#include "Cpu0Subtarget.h"
#include "llvm/CodeGen/MachineFunctionPass.h"

using namespace llvm;

/// The linker may put a thunk between a call and its callee, which changes
/// these.
static constexpr MCPhysReg ThunkRegisters[] = {Cpu0::AT, Cpu0::T9};

ArrayRef<MCPhysReg>
Cpu0RegisterInfo::getIntraCallClobberedRegs(const MachineFunction *) const {
  return ThunkRegisters;
}

ArrayRef<MCPhysReg> Cpu0ArgumentLayout::getPrivateRegisters() {
  static constexpr MCPhysReg Registers[] = {Cpu0::A0, Cpu0::A1, Cpu0::V0,
                                            Cpu0::V1, Cpu0::T0, Cpu0::T1};
  return Registers;
}

namespace {

/// LLVM would also trust what it has seen of a function that other files can
/// call. The convention allows that only for private ones.
struct Cpu0PublicCalls : MachineFunctionPass {
  static inline char ID;
  Cpu0PublicCalls() : MachineFunctionPass(ID) {}
  bool runOnMachineFunction(MachineFunction &MF) override;
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(AU);
  }
};

} // namespace

bool Cpu0PublicCalls::runOnMachineFunction(MachineFunction &MF) {
  const uint32_t *Usual =
      MF.getSubtarget().getRegisterInfo()->getCallPreservedMask(MF,
                                                                CallingConv::C);
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      if (!MI.isCall() || (MI.getOperand(0).isGlobal() &&
                           MI.getOperand(0).getGlobal()->hasLocalLinkage()))
        continue;
      for (MachineOperand &Op : MI.operands())
        if (Op.isRegMask())
          Op.setRegMask(Usual);
    }
  return true;
}

INITIALIZE_PASS(Cpu0PublicCalls, "cpu0-public-calls", "Cpu0 public calls",
                false, false)

FunctionPass *llvm::createCpu0PublicCalls() { return new Cpu0PublicCalls(); }
