//===-- Cpu0ISelLowering.cpp - From any DAG to one that Cpu0 can do -------===//
//
// An operation is Legal, which leaves it to the patterns, unless the table here
// says otherwise: Expand has LLVM rewrite it with other operations or a library
// call, Promote does it in a wider type, and Custom sends it to LowerOperation.
//
//===----------------------------------------------------------------------===//

#include "Cpu0ISelLowering.h"
#include "Cpu0.h"
#include "Cpu0Debug.h"
#include "Cpu0Subtarget.h"

using namespace llvm;

Cpu0TargetLowering::Cpu0TargetLowering(const TargetMachine &TM,
                                       const Cpu0Subtarget &STI)
    : TargetLowering(TM, STI), Subtarget(STI) {
  // The only type with registers. LLVM turns all the others into it.
  addRegisterClass(MVT::i32, &Cpu0::GPRRegClass);
  computeRegisterProperties(STI.getRegisterInfo());

  setBooleanContents(ZeroOrOneBooleanContent);
  setBooleanVectorContents(ZeroOrNegativeOneBooleanContent);
  setStackPointerRegisterToSaveRestore(Cpu0::SP);
  setMinFunctionAlignment(Align(4));
  setSchedulingPreference(Sched::RegPressure);

  if (STI.hasChapter4_1()) {
    // One instruction gives both halves of a product, and one both the quotient
    // and the remainder. These expand to the nodes with two results.
    setOperationAction(
        {ISD::MULHS, ISD::MULHU, ISD::SDIV, ISD::UDIV, ISD::SREM, ISD::UREM},
        MVT::i32, Expand);
    // A shift left and a shift right.
    setOperationAction(ISD::SIGN_EXTEND_INREG, {MVT::i1, MVT::i8, MVT::i16},
                       Expand);
  }

  if (STI.hasChapter4_2())
    setOperationAction({ISD::CTTZ, ISD::CTPOP, ISD::BSWAP, ISD::SELECT_CC},
                       MVT::i32, Expand);

  if (STI.hasChapter6_1())
    setOperationAction({ISD::GlobalAddress, ISD::ExternalSymbol,
                        ISD::ConstantPool, ISD::JumpTable, ISD::BlockAddress},
                       MVT::i32, Custom);

  if (STI.hasChapter7_1())
    addIntegerActions();

  if (STI.hasChapter8_1()) {
    // Every conditional branch becomes a BR_CC, which compares for itself. A
    // jump through a table becomes a load and a jump to a register.
    setOperationAction({ISD::BRCOND, ISD::BR_JT}, MVT::Other, Expand);
  }

  if (STI.hasChapter9_3())
    addIntrinsicActions();
  if (STI.hasChapter12_1())
    addThreadActions();
  if (STI.hasChapter13_2())
    setOperationAction(ISD::BR_CC, MVT::i32, Custom);
  if (STI.hasChapter13_9())
    setSchedulingPreference(Sched::Source);
}

SDValue Cpu0TargetLowering::LowerOperation(SDValue Op,
                                           SelectionDAG &DAG) const {
  switch (Op.getOpcode()) {
  default:
    CPU0_UNREACHABLE("an operation is marked Custom but has no case here");

  // Chapter 6.1
  case ISD::GlobalAddress:
  case ISD::ExternalSymbol:
  case ISD::ConstantPool:
  case ISD::JumpTable:
  case ISD::BlockAddress:
    return lowerAddress(Op, DAG);

  // Chapter 7.1
  case ISD::SHL_PARTS:
  case ISD::SRL_PARTS:
  case ISD::SRA_PARTS:
    return lowerWideShift(Op, DAG);

  // Chapter 9.3
  case ISD::VASTART:
    return lowerVAStart(Op, DAG);
  case ISD::FRAMEADDR:
    return lowerFrameAddress(Op, DAG);
  case ISD::RETURNADDR:
    return lowerReturnAddress(Op, DAG);
  case ISD::EH_DWARF_CFA:
    return lowerCFA(Op, DAG);
  case ISD::EH_RETURN:
    return lowerEHReturn(Op, DAG);

  // Chapter 12.1
  case ISD::GlobalTLSAddress:
    return lowerThreadLocal(Op, DAG);

  // Chapter 13.2
  case ISD::BR_CC:
    return lowerBranchOnConstant(Op, DAG);
  }
}

EVT Cpu0TargetLowering::getSetCCResultType(const DataLayout &, LLVMContext &,
                                           EVT VT) const {
  return VT.isVector() ? VT.changeVectorElementTypeToInteger() : EVT(MVT::i32);
}

SDValue Cpu0TargetLowering::LowerFormalArguments(
    SDValue Chain, CallingConv::ID CC, bool IsVarArg, const Inputs &Ins,
    const SDLoc &DL, SelectionDAG &DAG, Values &InVals) const {
  if (Subtarget.hasChapter9_1())
    return lowerArguments(Chain, CC, Ins, DL, DAG, InVals);
  if (!Ins.empty())
    reportUnsupported(DAG.getMachineFunction().getFunction(), DL.getDebugLoc(),
                      "a parameter needs chapter 9.1 (arguments)");
  return Chain;
}

SDValue Cpu0TargetLowering::LowerReturn(SDValue Chain, CallingConv::ID CC,
                                        bool IsVarArg, const Outputs &Outs,
                                        const Values &OutVals, const SDLoc &DL,
                                        SelectionDAG &DAG) const {
  if (Subtarget.hasChapter3_4())
    return lowerReturn(Chain, Outs, OutVals, DL, DAG);
  reportUnsupported(DAG.getMachineFunction().getFunction(), DL.getDebugLoc(),
                    "a return needs chapter 3.4 (returning)");
}

SDValue Cpu0TargetLowering::LowerCall(CallLoweringInfo &Call,
                                      Values &Results) const {
  if (Subtarget.hasChapter9_2())
    return lowerCall(Call, Results);
  const auto *Routine = dyn_cast<ExternalSymbolSDNode>(Call.Callee);
  reportUnsupported(Call.DAG.getMachineFunction().getFunction(),
                    Call.DL.getDebugLoc(),
                    (Routine ? "this calls the library's " +
                                   Twine(Routine->getSymbol()) + ", and "
                             : Twine()) +
                        "a call needs chapter 9.2 (calls)");
}
