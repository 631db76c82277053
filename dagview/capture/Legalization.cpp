//===-- Legalization.cpp - Why a legaliser touched a node -----------------===//
//
// The legalisers act on the target's tables of actions, so the reason is read
// from the same tables.
//
//===----------------------------------------------------------------------===//

#include "dagview/capture/Legalization.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cpu0::dagview {

/// The action's name, and what it does to a value.
static std::pair<StringRef, StringRef>
describe(TargetLowering::LegalizeTypeAction Action) {
  switch (Action) {
  case TargetLowering::TypeExpandInteger:
  case TargetLowering::TypeExpandFloat:
    return {"Expand", "is split into two"};
  case TargetLowering::TypeSoftenFloat:
    return {"Soften", "travels as the bits of an"};
  case TargetLowering::TypeScalarizeVector:
    return {"Scalarize", "becomes its only element, an"};
  case TargetLowering::TypeSplitVector:
    return {"Split", "is split into two"};
  case TargetLowering::TypeWidenVector:
    return {"Widen", "is padded to"};
  default:
    return {"Promote", "is widened to"};
  }
}

std::string explainTypeAction(const SelectionDAG &DAG, const SDNode &N,
                              StringRef Role, EVT Type) {
  auto [Action, NewType] =
      DAG.getTargetLoweringInfo().getTypeConversion(*DAG.getContext(), Type);
  auto [Name, Effect] = describe(Action);
  return formatv("{0}: no register holds {1}, so the {2} of {3} {4} {5}.", Name,
                 Type.getEVTString(), Role, N.getOperationName(&DAG), Effect,
                 NewType.getEVTString());
}

namespace {

/// An entry of the tables, and what it is the entry for.
struct Entry {
  TargetLowering::LegalizeAction Action;
  std::string Subject;
};

} // namespace

/// The type under which SelectionDAGLegalize::LegalizeOp looks a node up.
static EVT decidingType(const SDNode &N) {
  switch (N.getOpcode()) {
  case ISD::INTRINSIC_VOID:
  case ISD::INTRINSIC_WO_CHAIN:
  case ISD::INTRINSIC_W_CHAIN:
  case ISD::STACKSAVE:
  case ISD::VAARG:
    return MVT::Other;
  case ISD::EXTRACT_VECTOR_ELT:
  case ISD::SETCC:
  case ISD::SINT_TO_FP:
  case ISD::UINT_TO_FP:
    return N.getOperand(0).getValueType();
  case ISD::ATOMIC_STORE:
  case ISD::STORE:
    return N.getOperand(1).getValueType();
  case ISD::BR_CC:
    return N.getOperand(2).getValueType();
  case ISD::SIGN_EXTEND_INREG:
    return cast<VTSDNode>(N.getOperand(1))->getVT();
  default:
    return N.getValueType(0);
  }
}

static Entry lookUp(const SelectionDAG &DAG, const SDNode &N) {
  const TargetLowering &TLI = DAG.getTargetLoweringInfo();
  EVT Type = decidingType(N);
  if (const auto *Load = dyn_cast<LoadSDNode>(&N))
    if (Load->getExtensionType() != ISD::NON_EXTLOAD)
      return {TLI.getLoadExtAction(Load->getExtensionType(), Type,
                                   Load->getMemoryVT()),
              "an extending load of " + Load->getMemoryVT().getEVTString()};
  if (const auto *Store = dyn_cast<StoreSDNode>(&N))
    if (Store->isTruncatingStore())
      return {TLI.getTruncStoreAction(Type, Store->getMemoryVT()),
              "a truncating store of " + Store->getMemoryVT().getEVTString()};

  for (SDValue Operand : N.op_values())
    if (const auto *Condition = dyn_cast<CondCodeSDNode>(Operand)) {
      EVT Compared =
          N.getOperand(N.getOpcode() == ISD::BR_CC ? 2 : 0).getValueType();
      auto Action =
          TLI.getCondCodeAction(Condition->get(), Compared.getSimpleVT());
      if (Action != TargetLowering::Legal)
        return {Action, "the condition " + Condition->getOperationName(&DAG) +
                            " on " + Compared.getEVTString()};
    }

  return {TLI.getOperationAction(N.getOpcode(), Type),
          N.getOperationName(&DAG) +
              (Type == MVT::Other ? "" : " on " + Type.getEVTString())};
}

std::string explainOperationAction(const SelectionDAG &DAG, const SDNode &N) {
  auto [Action, Subject] = lookUp(DAG, N);
  switch (Action) {
  case TargetLowering::Promote:
    return "Promote: the target does " + Subject + " in another type.";
  case TargetLowering::Expand:
    return "Expand: the target lacks " + Subject +
           ", so LLVM builds it from other operations.";
  case TargetLowering::LibCall:
    return "Library call: the target leaves " + Subject + " to a function.";
  case TargetLowering::Custom:
    return "Custom: the target's LowerOperation handles " + Subject + ".";
  case TargetLowering::Legal:
    break;
  }
  // The legaliser has a few rules of its own.
  if (N.getOpcode() == ISD::MERGE_VALUES)
    return "Expand: merge_values only hands on its operands.";
  if (const auto *Access = dyn_cast<MemSDNode>(&N)) {
    EVT Type = Access->getMemoryVT();
    if (!Type.isRound())
      return "Expand: memory is not accessed in pieces the size of " +
             Type.getEVTString() + ".";
    if (!DAG.getTargetLoweringInfo().allowsMemoryAccessForAlignment(
            *DAG.getContext(), DAG.getDataLayout(), Type,
            *Access->getMemOperand()))
      return "Expand: this " + Type.getEVTString() +
             " may be misaligned, so it is accessed in smaller pieces.";
  }
  return "The target's tables allow " + Subject +
         "; the legaliser replaced it for a reason that it does not record.";
}

} // namespace cpu0::dagview
