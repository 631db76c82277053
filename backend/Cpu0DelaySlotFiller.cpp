//===-- Cpu0DelaySlotFiller.cpp - Puts something after each branch --------===//
//
// By the time the pipeline knows that it must branch, it has fetched the next
// instruction, and Cpu0 runs that one too. Until this last pass, the compiler
// pretends otherwise.
//
//===----------------------------------------------------------------------===//

#include "Cpu0.h"
#include "Cpu0DelaySlots.h"
#include "Cpu0Subtarget.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;

namespace {

struct Cpu0DelaySlotFiller : MachineFunctionPass {
  static inline char ID;
  Cpu0DelaySlotFiller() : MachineFunctionPass(ID) {}
  bool runOnMachineFunction(MachineFunction &MF) override;
};

} // namespace

/// Calls \p Find for each empty slot, and puts in it what that gives.
static void fillSlots(MachineFunction &MF,
                      function_ref<MachineInstr *(MachineInstr &)> Find) {
  SmallVector<MachineInstr *> Branches;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (MI.hasDelaySlot() && !MI.isBundled())
        Branches.push_back(&MI);

  // As a bundle, the two are one instruction to the passes that follow.
  for (MachineInstr *Branch : Branches)
    if (MachineInstr *Filler = Find(*Branch))
      MIBundleBuilder(Branch).append(Filler);
}

bool Cpu0DelaySlotFiller::runOnMachineFunction(MachineFunction &MF) {
  const auto &STI = MF.getSubtarget<Cpu0Subtarget>();

  if (STI.hasChapter8_2() && Cpu0::isOptimised(MF))
    fillSlots(MF, Cpu0::takeFromBefore);

  if (STI.hasChapter13_5() && Cpu0::isOptimised(MF))
    for (auto *Find :
         {Cpu0::takeFromBeforeStep, Cpu0::takeFromAfter, Cpu0::avoidSlot})
      fillSlots(MF, Find);

  fillSlots(MF, [&](MachineInstr &Branch) {
    return BuildMI(MF, Branch.getDebugLoc(),
                   STI.getInstrInfo()->get(Cpu0::NOP));
  });

  // A call may now come before the instruction that sets its argument.
  MF.getRegInfo().invalidateLiveness();
  return true;
}

INITIALIZE_PASS(Cpu0DelaySlotFiller, "cpu0-delay-slots",
                "Cpu0 delay slot filler", false, false)

FunctionPass *llvm::createCpu0DelaySlotFiller() {
  return new Cpu0DelaySlotFiller();
}
