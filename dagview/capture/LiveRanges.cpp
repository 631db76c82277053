//===-- LiveRanges.cpp - What registers and spill slots hold --------------===//

#include "dagview/capture/LiveRanges.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include <map>
#include <set>

using namespace llvm;

namespace cpu0::dagview {

using Places = std::set<Register>;

/// The allocatable registers and spill slots that \p MI writes, or reads.
static Places placesOf(const MachineInstr &MI, bool Written) {
  const MachineFunction &MF = *MI.getMF();
  Places Result;
  for (const MachineOperand &Operand : MI.operands()) {
    if (Operand.isFI() && Operand.getIndex() >= 0 &&
        MF.getFrameInfo().isSpillSlotObjectIndex(Operand.getIndex()) &&
        MI.mayStore() == Written)
      Result.insert(Register::index2StackSlot(Operand.getIndex()));
    if (Operand.isReg() && Operand.getReg().isPhysical() &&
        !MF.getRegInfo().isReserved(Operand.getReg()) &&
        (Written ? Operand.isDef() : Operand.readsReg()))
      Result.insert(Operand.getReg());
  }
  return Result;
}

/// Walks up \p Block from the places that are live at its end. Returns those
/// that are live at its start.
static Places scanBlock(const MachineBasicBlock &Block, const Places &LiveOut,
                        std::vector<LiveRange> &Ranges) {
  std::map<Register, LiveRange> Open;
  for (Register Place : LiveOut)
    Open[Place].LivesOut = true;
  auto Close = [&](Register Place, const MachineInstr *Writer) {
    LiveRange &Range = Ranges.emplace_back(std::move(Open[Place]));
    Range.Place = Place;
    Range.Block = &Block;
    Range.Writer = Writer;
    Open.erase(Place);
  };

  for (const MachineInstr &MI : reverse(Block.instrs())) {
    if (MI.isDebugInstr())
      continue;
    for (Register Place : placesOf(MI, /*Written=*/true))
      if (Open.count(Place))
        Close(Place, &MI);
    for (Register Place : placesOf(MI, /*Written=*/false))
      Open[Place].Readers.push_back(&MI);
  }

  Places LiveIn;
  while (!Open.empty()) {
    LiveIn.insert(Open.begin()->first);
    Close(Open.begin()->first, nullptr);
  }
  return LiveIn;
}

std::vector<LiveRange> findLiveRanges(const MachineFunction &MF) {
  std::vector<LiveRange> Ranges;
  std::vector<Places> LiveIn(MF.getNumBlockIDs());
  for (bool Changed = true; std::exchange(Changed, false);) {
    Ranges.clear();
    for (const MachineBasicBlock &Block : reverse(MF)) {
      Places LiveOut;
      for (const MachineBasicBlock *Successor : Block.successors())
        LiveOut.merge(Places(LiveIn[Successor->getNumber()]));
      Places Found = scanBlock(Block, LiveOut, Ranges);
      Changed |= Found != std::exchange(LiveIn[Block.getNumber()], Found);
    }
  }
  return Ranges;
}

} // namespace cpu0::dagview
