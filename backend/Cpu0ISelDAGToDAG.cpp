//===-- Cpu0ISelDAGToDAG.cpp - Picks instructions for a DAG ---------------===//
//
// TableGen compiles the patterns into SelectCode. Only what a pattern cannot
// say is written here.
//
//===----------------------------------------------------------------------===//

#include "Cpu0.h"
#include "Cpu0TargetMachine.h"
#include "Staging/Cpu0CheckChapter.h"
#include "llvm/CodeGen/SelectionDAGISel.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;

#define DEBUG_TYPE "cpu0-isel"
#define PASS_NAME "Cpu0 instruction selection"

namespace {

class Cpu0DAGToDAGISel : public SelectionDAGISel {
  const Cpu0Subtarget *Subtarget; // The patterns' predicates use this name.

public:
  explicit Cpu0DAGToDAGISel(Cpu0TargetMachine &TM)
      : SelectionDAGISel(TM, TM.getOptLevel()), Subtarget(&TM.getSubtarget()) {}

  void Select(SDNode *N) override;
  bool selectAddress(SDValue Address, SDValue &Base, SDValue &Offset);

  // Staging
  void PreprocessISelDAG() override { checkChapter(*CurDAG, *Subtarget); }

  // Chapter 11.2
  bool SelectInlineAsmMemoryOperand(const SDValue &Address,
                                    InlineAsm::ConstraintCode,
                                    std::vector<SDValue> &Operands) override {
    Operands.resize(2);
    return !selectAddress(Address, Operands[0], Operands[1]);
  }

#include "Cpu0GenDAGISel.inc"
};

struct Cpu0DAGToDAGISelLegacy : SelectionDAGISelLegacy {
  static inline char ID;
  explicit Cpu0DAGToDAGISelLegacy(Cpu0TargetMachine &TM)
      : SelectionDAGISelLegacy(ID, std::make_unique<Cpu0DAGToDAGISel>(TM)) {}
};

} // namespace

/// Any address will do: at worst it is its own base, with an offset of 0.
bool Cpu0DAGToDAGISel::selectAddress(SDValue Address, SDValue &Base,
                                     SDValue &Offset) {
  // Chapter 6.1
  if (Address.getOpcode() == Cpu0ISD::OFFSET) {
    Base = Address.getOperand(0);
    Offset = Address.getOperand(1);
    return true;
  }

  int64_t Constant = 0;
  Base = Address;
  if (CurDAG->isBaseWithConstantOffset(Address) &&
      Address.getConstantOperandAPInt(1).isSignedIntN(16)) {
    Base = Address.getOperand(0);
    Constant = Address.getConstantOperandAPInt(1).getSExtValue();
  }
  Offset = CurDAG->getSignedTargetConstant(Constant, SDLoc(Address), MVT::i32);
  if (const auto *Slot = dyn_cast<FrameIndexSDNode>(Base))
    Base = CurDAG->getTargetFrameIndex(Slot->getIndex(), MVT::i32);
  return true;
}

void Cpu0DAGToDAGISel::Select(SDNode *N) {
  if (N->isMachineOpcode())
    return N->setNodeId(-1); // Already selected.

  // Chapter 3.5: A slot's address as a value, perhaps with an offset.
  SDValue Value(N, 0), Base, Offset;
  if (N->getOpcode() == ISD::FrameIndex ||
      (CurDAG->isBaseWithConstantOffset(Value) &&
       isa<FrameIndexSDNode>(N->getOperand(0)) &&
       N->getConstantOperandAPInt(1).isSignedIntN(16))) {
    selectAddress(Value, Base, Offset);
    return ReplaceNode(N, CurDAG->getMachineNode(Cpu0::ADDIU, SDLoc(N),
                                                 MVT::i32, Base, Offset));
  }

  // Zero needs neither an instruction nor a register of its own.
  if (Subtarget->hasChapter13_1() && N->getOpcode() == ISD::Constant &&
      isNullConstant(Value)) {
    SDValue Zero = CurDAG->getCopyFromReg(CurDAG->getEntryNode(), SDLoc(N),
                                          Cpu0::ZERO, MVT::i32);
    return ReplaceNode(N, Zero.getNode());
  }

  SelectCode(N);
}

INITIALIZE_PASS(Cpu0DAGToDAGISelLegacy, DEBUG_TYPE, PASS_NAME, false, false)

FunctionPass *llvm::createCpu0ISelDag(Cpu0TargetMachine &TM) {
  return new Cpu0DAGToDAGISelLegacy(TM);
}
