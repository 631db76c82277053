//===-- Cpu0FillFromAfter.cpp - Fills a slot with later work --------------===//
//
// A slot runs whichever way the branch goes. So it can take an instruction from
// one of the two ways, if running that on the other way does no harm.
//
//===----------------------------------------------------------------------===//

#include "Cpu0Debug.h"
#include "Cpu0DelaySlots.h"
#include "Cpu0Subtarget.h"
#include "llvm/CodeGen/MachineBranchProbabilityInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;
using namespace llvm::Cpu0;

/// Whether \p MI can neither fault nor do more than write one register.
static bool canSpeculate(const MachineInstr &MI) {
  if (!fitsDelaySlot(MI) || MI.mayStore() || MI.getNumExplicitDefs() != 1 ||
      MI.hasImplicitDef() || !MI.getDesc().implicit_defs().empty())
    return false;
  if (!MI.mayLoad())
    return true;
  // A pointer may be just what the branch tests. The frame is always there.
  const MachineFunction &MF = *MI.getMF();
  Register Base = MI.getOperand(1).getReg();
  bool IsInFrame =
      Base == SP ||
      Base == MF.getSubtarget().getRegisterInfo()->getFrameRegister(MF);
  return !MI.hasOrderedMemoryRef() &&
         (IsInFrame || MI.getOperand(2).getTargetFlags() != 0) &&
         all_of(MI.memoperands(), [&](const MachineMemOperand *Access) {
           return Access->getPseudoValue() &&
                  Access->getPseudoValue()->kind() !=
                      PseudoSourceValue::JumpTable;
         });
}

/// Only a branch reads the flags, right after its own cmp.
static bool isNeededIn(const MachineBasicBlock &MBB, Register Reg) {
  return MBB.isLiveIn(Reg) ||
         (Reg != SW && MBB.getParent()->getRegInfo().isReserved(Reg));
}

/// Whether \p MI is `addiu r, r, n`, which `addiu r, r, -n` takes back.
static bool canUndo(const MachineInstr &MI) {
  return isStep(MI) && isInt<16>(-MI.getOperand(2).getImm()) &&
         !MI.getMF()->getRegInfo().isReserved(MI.getOperand(0).getReg());
}

/// Returns the first instruction of \p MBB that could be moved to its start and
/// that \p Accept accepts.
static MachineInstr *findAtStart(MachineBasicBlock &MBB,
                                 function_ref<bool(MachineInstr &)> Accept) {
  Obstacles InTheWay;
  unsigned Searched = 0;
  for (MachineInstr &MI : MBB) {
    if (MI.isDebugInstr() || MI.isCFIInstruction())
      continue;
    if (isWall(MI) || MI.getFlag(MachineInstr::FrameSetup) ||
        ++Searched > SearchLimit)
      break;
    if (canSpeculate(MI) && InTheWay.canCross(MI) && Accept(MI))
      return &MI;
    InTheWay.add(MI);
  }
  return nullptr;
}

namespace {

/// One of the two ways on from a branch.
struct Way {
  MachineBasicBlock *Block;
  MachineOperand *Label; // Null where it falls through.

  bool isOnlyWayIn() const {
    return Block->pred_size() == 1 && !Block->hasAddressTaken();
  }
  bool canGive() const { return Label || isOnlyWayIn(); }
  MachineInstr *take(MachineInstr &MI) const;
};

} // namespace

/// Where others enter the block too, they still need \p MI. It stays at the
/// start, and we take a copy and enter just after it.
MachineInstr *Way::take(MachineInstr &MI) const {
  Register Result = MI.getOperand(0).getReg();
  if (isOnlyWayIn()) {
    Block->addLiveIn(Result);
    return MI.removeFromParent();
  }

  MachineFunction &MF = *Block->getParent();
  MachineBasicBlock *Rest = MF.CreateMachineBasicBlock(Block->getBasicBlock());
  MF.insert(std::next(Block->getIterator()), Rest);
  Rest->splice(Rest->end(), Block, Block->begin(), Block->end());
  Block->push_back(MI.removeFromParent());
  Rest->transferSuccessors(Block);
  Block->addSuccessor(Rest, BranchProbability::getOne());
  for (const auto &LiveIn : Block->liveins())
    Rest->addLiveIn(LiveIn);
  Rest->addLiveIn(Result);

  Label->getParent()->getParent()->replaceSuccessor(Block, Rest);
  Label->setMBB(Rest);
  return MF.CloneMachineInstr(&MI);
}

static MachineOperand &getLabel(MachineInstr &Branch) {
  return Branch.getOperand(Branch.getNumExplicitOperands() - 1);
}

MachineInstr *Cpu0::takeFromAfter(MachineInstr &Branch) {
  MachineBasicBlock &MBB = *Branch.getParent();
  if (!Branch.isConditionalBranch())
    return nullptr;

  Way Likely{getLabel(Branch).getMBB(), &getLabel(Branch)},
      Unlikely{MBB.getNextNode(), nullptr};
  if (MachineInstr &Last = *MBB.getLastNonDebugInstr(); &Last != &Branch)
    Unlikely = {getLabel(Last).getMBB(), &getLabel(Last)};
  if (Likely.Block == Unlikely.Block || !MBB.isSuccessor(Unlikely.Block))
    return nullptr;
  MachineBranchProbabilityInfo Odds;
  if (Odds.getEdgeProbability(&MBB, Likely.Block) <
      Odds.getEdgeProbability(&MBB, Unlikely.Block))
    std::swap(Likely, Unlikely);

  auto TakeHarmless = [](Way From, Way Other) -> MachineInstr * {
    MachineInstr *MI = findAtStart(*From.Block, [&](MachineInstr &MI) {
      return From.canGive() &&
             !isNeededIn(*Other.Block, MI.getOperand(0).getReg());
    });
    return MI ? From.take(*MI) : nullptr;
  };
  if (MachineInstr *MI = TakeHarmless(Likely, Unlikely))
    return MI;

  // A loop's counter is needed after the loop. Step it anyway, and step it back
  // on the way out: that is one instruction once, and one less on every turn.
  if (Likely.canGive() && Unlikely.isOnlyWayIn() &&
      !MBB.getParent()->getFunction().hasOptSize() &&
      Odds.isEdgeHot(&MBB, Likely.Block))
    if (MachineInstr *Step = findAtStart(*Likely.Block, canUndo)) {
      MachineInstr *Undo = MBB.getParent()->CloneMachineInstr(Step);
      Undo->getOperand(2).setImm(-Step->getOperand(2).getImm());
      Unlikely.Block->insert(Unlikely.Block->begin(), Undo);
      return Likely.take(*Step);
    }

  return TakeHarmless(Unlikely, Likely);
}

bool Cpu0::isStep(const MachineInstr &MI) {
  return MI.getOpcode() == ADDIU && MI.getOperand(2).isImm() &&
         MI.getOperand(0).getReg() == MI.getOperand(1).getReg();
}

/// `st $2, 0($3)` and `addiu $3, $3, 4` can change places if the offset becomes
/// -4. A loop often ends in such a step, which its branch needs; after the
/// swap, the store is free to fill the slot.
MachineInstr *Cpu0::takeFromBeforeStep(MachineInstr &Branch) {
  Obstacles InTheWay;
  InTheWay.addBranch(Branch);
  MachineInstr *Step = nullptr;

  unsigned Searched = 0;
  for (MachineInstr &MI : reverse(make_range(
           Branch.getParent()->begin(), MachineBasicBlock::iterator(Branch)))) {
    if (MI.isDebugInstr() || MI.isCFIInstruction())
      continue;
    if (isWall(MI) || ++Searched > SearchLimit)
      break;
    if (!Step && isStep(MI) && MI.getOperand(0).getReg() != SP) {
      Step = &MI;
      continue;
    }
    bool HasOffset = MI.getOpcode() == ADDIU || MI.mayLoadOrStore();
    if (Step && HasOffset && fitsDelaySlot(MI) && MI.getOperand(2).isImm() &&
        InTheWay.canCross(MI)) {
      Register Base = Step->getOperand(0).getReg();
      int64_t Offset = MI.getOperand(2).getImm() - Step->getOperand(2).getImm();
      if (MI.getOperand(1).getReg() == Base &&
          MI.getOperand(0).getReg() != Base && isInt<16>(Offset)) {
        MI.getOperand(2).setImm(Offset);
        return MI.removeFromParent();
      }
    }
    InTheWay.add(MI);
  }
  return nullptr;
}

/// bal is a call with no slot to fill.
MachineInstr *Cpu0::avoidSlot(MachineInstr &Branch) {
  if (Branch.getOpcode() == JSUB)
    Branch.setDesc(Branch.getMF()->getSubtarget().getInstrInfo()->get(BAL));
  return nullptr;
}
