//===-- Cpu0FillFromBefore.cpp - Fills a slot with earlier work -----------===//
//
// An instruction from before the branch runs whichever way the branch goes, so
// it is always useful. It only has to be independent of what it moves past.
//
//===----------------------------------------------------------------------===//

#include "Cpu0Debug.h"
#include "Cpu0DelaySlots.h"
#include "Cpu0Subtarget.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::Cpu0;

static_assert(NUM_TARGET_REGS <= 64, "a set of registers is one word");

static uint64_t bitFor(Register Reg) {
  return Reg == ZERO ? 0 : 1ull << Reg.id();
}

template <typename Range>
static uint64_t getRegisters(Range Operands, bool AreDefs) {
  uint64_t Set = 0;
  for (const MachineOperand &Op : Operands)
    if (Op.isReg() && Op.isDef() == AreDefs)
      Set |= bitFor(Op.getReg());
  return Set;
}

void Obstacles::addBranch(const MachineInstr &Branch) {
  Read |= getRegisters(Branch.explicit_operands(), /*AreDefs=*/false);
  if (Branch.isCall() && !Branch.isReturn())
    Written |= bitFor(LR);
}

void Obstacles::add(const MachineInstr &MI) {
  Read |= getRegisters(MI.operands(), /*AreDefs=*/false);
  Written |= getRegisters(MI.operands(), /*AreDefs=*/true);
  if (MI.mayLoadOrStore())
    Passed.push_back(&MI);
}

bool Obstacles::canCross(const MachineInstr &MI) const {
  uint64_t Reads = getRegisters(MI.operands(), /*AreDefs=*/false);
  uint64_t Writes = getRegisters(MI.operands(), /*AreDefs=*/true);
  if ((Reads & Written) || (Writes & (Read | Written)))
    return false;

  // An interrupt may overwrite what is below $sp, so no access crosses a change
  // of $sp, whichever register it goes through.
  if (!MI.mayLoadOrStore())
    return !(Writes & bitFor(SP)) || Passed.empty();
  return !(Written & bitFor(SP)) &&
         none_of(Passed, [&](const MachineInstr *Other) {
           return (MI.hasOrderedMemoryRef() && Other->hasOrderedMemoryRef()) ||
                  MI.mayAlias(static_cast<AAResults *>(nullptr), *Other,
                              /*UseTBAA=*/false) ||
                  (MI.mayStore() && Other->hasOrderedMemoryRef());
         });
}

bool Cpu0::isOptimised(const MachineFunction &MF) {
  return MF.getTarget().getOptLevel() != CodeGenOptLevel::None &&
         !MF.getFunction().hasOptNone();
}

bool Cpu0::isWall(const MachineInstr &MI) {
  return MI.isCall() || MI.isTerminator() || MI.isLabel() || MI.isInlineAsm() ||
         MI.hasUnmodeledSideEffects();
}

bool Cpu0::fitsDelaySlot(const MachineInstr &MI) {
  return !MI.isPseudo() && !MI.isBundled() && !isWall(MI) &&
         // The CFI directives say that the prologue is over before any branch.
         !MI.getFlag(MachineInstr::FrameSetup);
}

MachineInstr *Cpu0::takeFromBefore(MachineInstr &Branch) {
  MachineBasicBlock &MBB = *Branch.getParent();
  Obstacles InTheWay;
  InTheWay.addBranch(Branch);

  unsigned Searched = 0;
  for (MachineInstr &MI :
       reverse(make_range(MBB.begin(), MachineBasicBlock::iterator(Branch)))) {
    // Code must not depend on whether there is debug information.
    if (MI.isDebugInstr() || MI.isCFIInstruction())
      continue;
    if (isWall(MI) || ++Searched > SearchLimit)
      break;
    if (fitsDelaySlot(MI) && InTheWay.canCross(MI)) {
      CPU0_LOG("delay slot of " << Branch << "  gets the earlier " << MI);
      return MI.removeFromParent();
    }
    InTheWay.add(MI);
  }
  return nullptr;
}
