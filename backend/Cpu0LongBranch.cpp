//===-- Cpu0LongBranch.cpp - Which branches reach their targets -----------===//
//
// Making one branch long could push another out of range. So every instruction
// is counted at the most that it can become, and one pass is enough.
//
//===----------------------------------------------------------------------===//

#include "Cpu0LongBranch.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

static cl::opt<bool> ForceLong("force-cpu0-long-branch",
                               cl::desc("Treat every branch as long"));

static unsigned getLargestSize(const MachineInstr &MI) {
  // Inline assembly can be of any size, through .rept or .fill for one.
  constexpr unsigned OutOfReach = 1 << 16;
  if (MI.isInlineAsm()) {
    StringRef Text = MI.getOperand(0).getSymbolName();
    const MachineFunction &MF = *MI.getMF();
    // The count is of one instruction a line, and a macro is up to three.
    return Text.contains('.')
               ? OutOfReach
               : 3 * MF.getSubtarget().getInstrInfo()->getInlineAsmLength(
                         Text.data(), *MF.getTarget().getMCAsmInfo());
  }
  return MI.getDesc().getSize() + (MI.hasDelaySlot() ? 4 : 0);
}

Cpu0BranchRanges::Cpu0BranchRanges(const MachineFunction &MF)
    : Blocks(MF.getNumBlockIDs()) {
  int64_t Address = 0;
  for (const MachineBasicBlock &MBB : MF) {
    Address += MBB.getAlignment().value() - 1;
    Blocks[MBB.getNumber()].Begin = Address;
    for (const MachineInstr &MI : MBB.instrs())
      Address += getLargestSize(MI);
    Blocks[MBB.getNumber()].End = Address;
  }
}

bool Cpu0BranchRanges::isShort(const MachineBasicBlock &From,
                               const MachineBasicBlock &To) const {
  // The branch is not quite at the end: its slot and a jmp may follow.
  constexpr int64_t Slack = 16;
  int64_t Distance =
      Blocks[To.getNumber()].Begin - Blocks[From.getNumber()].End;
  return !ForceLong && isInt<16>(std::abs(Distance) + Slack);
}
