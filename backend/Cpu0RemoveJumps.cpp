//===-- Cpu0RemoveJumps.cpp - Deletes jumps to the next block -------------===//
//
// The smallest useful machine pass. With optimisation, LLVM's block placement
// leaves it nothing to do.
//
//===----------------------------------------------------------------------===//

#include "Cpu0.h"
#include "MCTargetDesc/Cpu0MCTargetDesc.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

static cl::opt<bool>
    Enabled("enable-cpu0-del-useless-jmp",
            cl::desc("Delete jumps to the next block (default: on)"),
            cl::init(true));

namespace {

struct Cpu0RemoveJumps : MachineFunctionPass {
  static inline char ID;
  Cpu0RemoveJumps() : MachineFunctionPass(ID) {}
  bool runOnMachineFunction(MachineFunction &MF) override;
};

} // namespace

bool Cpu0RemoveJumps::runOnMachineFunction(MachineFunction &MF) {
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF) {
    auto Last = MBB.getLastNonDebugInstr();
    if (Enabled && Last != MBB.end() && Last->getOpcode() == Cpu0::JMP &&
        MBB.isLayoutSuccessor(Last->getOperand(0).getMBB())) {
      Last->eraseFromParent();
      Changed = true;
    }
  }
  return Changed;
}

INITIALIZE_PASS(Cpu0RemoveJumps, "cpu0-remove-jumps",
                "Cpu0 useless jump removal", false, false)

FunctionPass *llvm::createCpu0RemoveJumps() { return new Cpu0RemoveJumps(); }
