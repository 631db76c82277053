//===-- Cpu0LowerIntrinsics.cpp - Varargs, alloca and built-ins -----------===//

#include "Cpu0.h"
#include "Cpu0MachineFunctionInfo.h"
#include "Cpu0Subtarget.h"
#include "llvm/CodeGen/MachineFrameInfo.h"

using namespace llvm;

void Cpu0TargetLowering::addIntrinsicActions() {
  // A va_list is a pointer into the argument block, and alloca subtracts from
  // $sp. LLVM's own expansions do just that.
  setMinStackArgumentAlignment(Align(4));
  setOperationAction(
      {ISD::VAARG, ISD::VACOPY, ISD::VAEND, ISD::STACKSAVE, ISD::STACKRESTORE},
      MVT::Other, Expand);
  setOperationAction(ISD::DYNAMIC_STACKALLOC, MVT::i32, Expand);

  setOperationAction({ISD::VASTART, ISD::EH_RETURN}, MVT::Other, Custom);
  setOperationAction({ISD::FRAMEADDR, ISD::RETURNADDR, ISD::EH_DWARF_CFA},
                     MVT::i32, Custom);
  setOperationAction(ISD::TRAP, MVT::Other, Legal);
}

/// Whether $fp is reserved is settled next, and depends on this size.
void Cpu0TargetLowering::finalizeLowering(MachineFunction &MF) const {
  MF.getFrameInfo().computeMaxCallFrameSize(MF);
  TargetLowering::finalizeLowering(MF);
}

static SDValue getAddressInArgumentBlock(unsigned Offset, SelectionDAG &DAG) {
  MachineFrameInfo &Frame = DAG.getMachineFunction().getFrameInfo();
  return DAG.getFrameIndex(Frame.CreateFixedObject(4, Offset,
                                                   /*IsImmutable=*/false,
                                                   /*isAliased=*/true),
                           MVT::i32);
}

SDValue Cpu0TargetLowering::lowerVAStart(SDValue Op, SelectionDAG &DAG) const {
  unsigned Offset = DAG.getMachineFunction()
                        .getInfo<Cpu0MachineFunctionInfo>()
                        ->VarArgsOffset;
  const Value *List = cast<SrcValueSDNode>(Op.getOperand(2))->getValue();
  return DAG.getStore(Op.getOperand(0), SDLoc(Op),
                      getAddressInArgumentBlock(Offset, DAG), Op.getOperand(1),
                      MachinePointerInfo(List));
}

/// The "canonical frame address" is $sp as it was on entry.
SDValue Cpu0TargetLowering::lowerCFA(SDValue, SelectionDAG &DAG) const {
  return getAddressInArgumentBlock(0, DAG);
}

static SDValue loadBelow(SDValue Frame, unsigned Bytes, SelectionDAG &DAG) {
  SDLoc DL(Frame);
  SDValue Address = DAG.getNode(ISD::SUB, DL, MVT::i32, Frame,
                                DAG.getConstant(Bytes, DL, MVT::i32));
  return DAG.getLoad(MVT::i32, DL, DAG.getEntryNode(), Address,
                     MachinePointerInfo());
}

/// A frame with a frame pointer starts with the saved $lr and $fp. Looking
/// further up works if the callers have frame pointers too.
SDValue Cpu0TargetLowering::lowerFrameAddress(SDValue Op,
                                              SelectionDAG &DAG) const {
  DAG.getMachineFunction().getFrameInfo().setFrameAddressIsTaken(true);
  SDValue Frame =
      DAG.getCopyFromReg(DAG.getEntryNode(), SDLoc(Op), Cpu0::FP, MVT::i32);
  for (uint64_t Depth = Op.getConstantOperandVal(0); Depth > 0; --Depth)
    Frame = loadBelow(Frame, 8, DAG);
  return Frame;
}

SDValue Cpu0TargetLowering::lowerReturnAddress(SDValue Op,
                                               SelectionDAG &DAG) const {
  return loadBelow(lowerFrameAddress(Op, DAG), 4, DAG);
}

SDValue Cpu0TargetLowering::lowerEHReturn(SDValue Op, SelectionDAG &DAG) const {
  SDLoc DL(Op);
  SDValue Offset = DAG.getCopyToReg(Op.getOperand(0), DL, Cpu0::V1,
                                    Op.getOperand(1), SDValue());
  SDValue Handler = DAG.getCopyToReg(Offset, DL, Cpu0::V0, Op.getOperand(2),
                                     Offset.getValue(1));
  return DAG.getNode(Cpu0ISD::EH_RETURN, DL, MVT::Other, Handler,
                     Handler.getValue(1));
}

/// A target in LLVM's tree declares its intrinsics there and gets a node for
/// each. To a packaged LLVM ours are ordinary functions, so we catch the calls.
bool Cpu0TargetLowering::lowerCpu0Intrinsic(CallLoweringInfo &Call,
                                            Values &Results) const {
  const auto *Callee = dyn_cast<GlobalAddressSDNode>(Call.Callee);
  if (!Callee || Callee->getGlobal()->getName() != "llvm.cpu0.gcd")
    return false;
  if (Call.OutVals.size() != 2 || Call.Ins.size() != 1)
    reportUnsupported(Call.DAG.getMachineFunction().getFunction(),
                      Call.DL.getDebugLoc(),
                      "llvm.cpu0.gcd takes two i32 values and returns one");
  Call.IsTailCall = false;
  Results.push_back(
      Call.DAG.getNode(Cpu0ISD::GCD, Call.DL, MVT::i32, Call.OutVals));
  return true;
}
