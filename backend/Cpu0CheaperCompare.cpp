//===-- Cpu0CheaperCompare.cpp - The cheapest way to decide a branch ------===//
//
// BRANCH_IF compares two registers, so a constant costs an instruction and a
// register to hold it. Often it can be avoided.
//
//===----------------------------------------------------------------------===//

#include "Cpu0Subtarget.h"

using namespace llvm;

namespace {

/// A comparison with a constant, as `value < Limit` or its opposite.
struct Bound {
  int64_t Limit;
  bool IsSigned, IsBelow;

  Bound(ISD::CondCode Condition, const ConstantSDNode &Constant)
      : IsSigned(ISD::isSignedIntSetCC(Condition)) {
    Limit =
        IsSigned ? Constant.getSExtValue() : int64_t(Constant.getZExtValue());
    IsBelow = is_contained({ISD::SETLT, ISD::SETLE, ISD::SETULT, ISD::SETULE},
                           Condition);
    if (IsBelow == ISD::isTrueWhenEqual(Condition)) // x <= 4 is x < 5.
      ++Limit;
  }
};

} // namespace

SDValue Cpu0TargetLowering::lowerBranchOnConstant(SDValue Op,
                                                  SelectionDAG &DAG) const {
  ISD::CondCode Condition = cast<CondCodeSDNode>(Op.getOperand(1))->get();
  SDValue Value = Op.getOperand(2);
  const auto *Constant = dyn_cast<ConstantSDNode>(Op.getOperand(3));
  if (!Constant || Constant->isZero() || ISD::isIntEqualitySetCC(Condition))
    return Op;

  SDLoc DL(Op);
  auto AgainstZero = [&](SDValue Left, ISD::CondCode Test) {
    // A register, so that LLVM does not turn x >= 0 back into x > -1.
    return DAG.getNode(ISD::BR_CC, DL, MVT::Other, Op.getOperand(0),
                       DAG.getCondCode(Test), Left,
                       DAG.getRegister(Cpu0::ZERO, MVT::i32), Op.getOperand(4));
  };

  Bound B(Condition, *Constant);
  if (B.IsSigned && B.Limit == 0)
    return AgainstZero(Value, B.IsBelow ? ISD::SETLT : ISD::SETGE);
  if (B.IsSigned && B.Limit == 1)
    return AgainstZero(Value, B.IsBelow ? ISD::SETLE : ISD::SETGT);

  // slti and bne, in place of addiu, cmp and jlt.
  if (Subtarget.isCpu032II() &&
      (B.IsSigned ? isInt<16>(B.Limit) : isUInt<16>(B.Limit))) {
    SDValue IsBelow = DAG.getSetCC(DL, MVT::i32, Value,
                                   DAG.getSignedConstant(B.Limit, DL, MVT::i32),
                                   B.IsSigned ? ISD::SETLT : ISD::SETULT);
    return AgainstZero(IsBelow, B.IsBelow ? ISD::SETNE : ISD::SETEQ);
  }
  return Op;
}
