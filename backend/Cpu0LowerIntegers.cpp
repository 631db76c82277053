//===-- Cpu0LowerIntegers.cpp - Integers that are not one word ------------===//
//
// LLVM's type legaliser does nearly all of this. It widens a char to a word,
// splits a long long into two, and takes a vector apart into its elements.
//
//===----------------------------------------------------------------------===//

#include "Cpu0Subtarget.h"

using namespace llvm;

void Cpu0TargetLowering::addIntegerActions() {
  // A bool in memory is a byte.
  setLoadExtAction({ISD::EXTLOAD, ISD::ZEXTLOAD, ISD::SEXTLOAD}, MVT::i32,
                   MVT::i1, Promote);
  setOperationAction({ISD::SHL_PARTS, ISD::SRL_PARTS, ISD::SRA_PARTS}, MVT::i32,
                     Custom);
}

/// A 64-bit shift by a variable. Bits leave one word and enter the other, by
/// one route if the amount is below 32 and by another if it is above. Cpu0
/// shifts everything out for an amount that is too large, a negative one
/// included, so both routes can be computed and the wrong one gives zero.
SDValue Cpu0TargetLowering::lowerWideShift(SDValue Op,
                                           SelectionDAG &DAG) const {
  SDLoc DL(Op);
  auto Node = [&](unsigned Opcode, SDValue A, SDValue B) {
    return DAG.getNode(Opcode, DL, MVT::i32, A, B);
  };
  bool IsLeft = Op.getOpcode() == ISD::SHL_PARTS;
  unsigned Forward = IsLeft ? Cpu0ISD::SHL : Cpu0ISD::SRL;
  unsigned Backward = IsLeft ? Cpu0ISD::SRL : Cpu0ISD::SHL;
  SDValue Giver = Op.getOperand(IsLeft ? 0 : 1),
          Taker = Op.getOperand(IsLeft ? 1 : 0);
  SDValue Amount = Op.getOperand(2), Width = DAG.getConstant(32, DL, MVT::i32);
  SDValue Beyond = Node(ISD::SUB, Amount, Width);

  SDValue Near = Node(ISD::OR, Node(Forward, Taker, Amount),
                      Node(Backward, Giver, Node(ISD::SUB, Width, Amount)));
  if (Op.getOpcode() == ISD::SRA_PARTS) {
    // Here the wrong route gives copies of the sign, so a choice is needed.
    SDValue IsNear = DAG.getSetCC(DL, MVT::i32, Amount, Width, ISD::SETULT);
    SDValue Low = DAG.getSelect(DL, MVT::i32, IsNear, Near,
                                Node(Cpu0ISD::SRA, Giver, Beyond));
    return DAG.getMergeValues({Low, Node(Cpu0ISD::SRA, Giver, Amount)}, DL);
  }

  Taker = Node(ISD::OR, Near, Node(Forward, Giver, Beyond));
  Giver = Node(Forward, Giver, Amount);
  return DAG.getMergeValues({IsLeft ? Giver : Taker, IsLeft ? Taker : Giver},
                            DL);
}

/// Copying a short string is cheaper from immediates than from memory.
bool Cpu0TargetLowering::shouldConvertConstantLoadToIntImm(const APInt &,
                                                           Type *) const {
  return true;
}
