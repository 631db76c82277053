//===-- Cpu0LowerCall.cpp - Making a call ---------------------------------===//
//
// A call becomes this chain of nodes:
//
//   callseq_start, stores of arguments, copies to registers, Cpu0ISD::CALL,
//   callseq_end, copies of the results out of registers
//
// A tail call ends at Cpu0ISD::TAIL_CALL, and the callee returns for us.
//
//===----------------------------------------------------------------------===//

#include "Cpu0.h"
#include "Cpu0CallingConv.h"
#include "Cpu0MachineFunctionInfo.h"
#include "Cpu0Subtarget.h"
#include "MCTargetDesc/Cpu0Operators.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

static cl::opt<bool> EnableTailCalls(
    "enable-cpu0-tail-calls",
    cl::desc("Turn a call before a return into a jump (default: on)"),
    cl::init(true));

namespace {

class OutgoingCall {
  const Cpu0TargetLowering &Lowering;
  TargetLowering::CallLoweringInfo &Call;
  SelectionDAG &DAG;
  MachineFunction &MF;
  const SDLoc &DL;
  Cpu0ArgumentLayout Layout;

  SDValue Chain, Glue;
  SmallVector<std::pair<MCRegister, SDValue>> InRegisters;

public:
  OutgoingCall(const Cpu0TargetLowering &Lowering,
               TargetLowering::CallLoweringInfo &Call)
      : Lowering(Lowering), Call(Call), DAG(Call.DAG),
        MF(DAG.getMachineFunction()), DL(Call.DL),
        Layout(MF, Call.CallConv, Call.Outs), Chain(Call.Chain) {}

  SDValue lower(SmallVectorImpl<SDValue> &Results);

private:
  bool isMustTail() const { return Call.CB && Call.CB->isMustTailCall(); }
  bool canBeTailCall() const;
  SDValue getSlot(unsigned Offset) const;
  void passArguments();
  SDValue loadArgumentRegisters(SDValue After, unsigned Begin, unsigned End);
  SDValue getCallee();
  SmallVector<SDValue> getOperands(SDValue Callee);
  void receiveResults(SmallVectorImpl<SDValue> &Results);
};

} // namespace

/// The callee inherits our argument block, so that must be large enough. Unless
/// the program insists, we do not go as far as rewriting its contents.
bool OutgoingCall::canBeTailCall() const {
  const auto &Info = *MF.getInfo<Cpu0MachineFunctionInfo>();
  if (Layout.BlockSize > Info.ArgumentBlockSize ||
      any_of(Call.Outs,
             [](const ISD::OutputArg &Out) { return Out.Flags.isByVal(); }))
    return false;
  // With a struct to return, $2 must be set after the call.
  return isMustTail() ||
         (EnableTailCalls && !Info.StructResult &&
          all_of(Layout.Places, std::mem_fn(&CCValAssign::isRegLoc)));
}

/// The address of a word of the callee's argument block.
SDValue OutgoingCall::getSlot(unsigned Offset) const {
  if (Call.IsTailCall)
    return DAG.getFrameIndex(
        MF.getFrameInfo().CreateFixedObject(4, Offset, /*IsImmutable=*/false,
                                            /*isAliased=*/true),
        MVT::i32);
  return DAG.getMemBasePlusOffset(
      DAG.getCopyFromReg(Chain, DL, Cpu0::SP, MVT::i32),
      TypeSize::getFixed(Offset), DL);
}

/// Fetches from the block those words of a range that travel in registers.
SDValue OutgoingCall::loadArgumentRegisters(SDValue After, unsigned Begin,
                                            unsigned End) {
  for (unsigned Offset = Begin; Offset < End; Offset += 4) {
    MCRegister Reg =
        Cpu0ArgumentLayout::getRegisterAt(MF, Call.CallConv, Offset);
    if (!Reg)
      break;
    SDValue Word =
        DAG.getLoad(MVT::i32, DL, After, getSlot(Offset), MachinePointerInfo());
    InRegisters.emplace_back(Reg, Word);
    After = Word.getValue(1);
  }
  return After;
}

void OutgoingCall::passArguments() {
  // Our own arguments must be read before the new ones overwrite them.
  if (isMustTail())
    Chain = DAG.getStackArgumentTokenFactor(Chain);

  SmallVector<SDValue> Stores = {Chain};
  for (auto [Out, Value, Place] :
       zip_equal(Call.Outs, Call.OutVals, Layout.Places)) {
    if (unsigned Padding = Cpu0ArgumentLayout::getPadding(Out.Flags, Out.ArgVT,
                                                          DAG.getDataLayout()))
      Value = DAG.getNode(ISD::SHL, DL, MVT::i32, Value,
                          DAG.getConstant(Padding, DL, MVT::i32));
    if (Place.isRegLoc()) {
      InRegisters.emplace_back(Place.getLocReg(), Value);
      continue;
    }

    unsigned Offset = Place.getLocMemOffset();
    if (Out.Flags.isByVal()) {
      unsigned Size = Out.Flags.getByValSize();
      SDValue Copy =
          Lowering.copyBlock(Chain, getSlot(Offset), Value, Size,
                             Out.Flags.getNonZeroByValAlign(), DL, DAG);
      Stores.push_back(loadArgumentRegisters(Copy, Offset, Offset + Size));
    } else {
      Stores.push_back(DAG.getStore(
          Chain, DL, Value, getSlot(Offset),
          Call.IsTailCall ? MachinePointerInfo()
                          : MachinePointerInfo::getStack(MF, Offset),
          Align(4)));
    }
  }

  // Chapter 9.3: A variadic thunk hands on the arguments that it cannot name.
  if (isMustTail() && Call.IsVarArg)
    Stores.push_back(
        loadArgumentRegisters(Chain, Layout.End, Layout.BlockSize));

  Chain = DAG.getTokenFactor(DL, Stores);
}

/// A "target" symbol selects jsub, and any other value jalr.
SDValue OutgoingCall::getCallee() {
  const auto *Global = dyn_cast<GlobalAddressSDNode>(Call.Callee);
  const auto *External = dyn_cast<ExternalSymbolSDNode>(Call.Callee);

  // Chapter 9.3: The loader may put another library's function in place of this
  // one. Hand-written PIC expects its own address in $t9.
  if (Lowering.isPositionIndependent() &&
      !(Global && Global->getGlobal()->isDSOLocal() &&
        !Global->getGlobal()->hasExternalWeakLinkage())) {
    InRegisters.emplace_back(
        Cpu0::T9, Global || External ? Lowering.loadFromGOT(
                                           Call.Callee, ELF::R_CPU0_CALL16, DAG)
                                     : Call.Callee);
    return DAG.getRegister(Cpu0::T9, MVT::i32);
  }

  if (Global)
    return DAG.getTargetGlobalAddress(Global->getGlobal(), DL, MVT::i32,
                                      Global->getOffset());
  if (External)
    return DAG.getTargetExternalSymbol(External->getSymbol(), MVT::i32);
  return Call.Callee;
}

/// Copies arguments into their registers, glued to each other and to the call.
SmallVector<SDValue> OutgoingCall::getOperands(SDValue Callee) {
  for (auto [Reg, Value] : InRegisters) {
    Chain = DAG.getCopyToReg(Chain, DL, Reg, Value, Glue);
    Glue = Chain.getValue(1);
  }
  SmallVector<SDValue> Operands = {Chain, Callee};
  for (auto [Reg, Value] : InRegisters)
    Operands.push_back(DAG.getRegister(Reg, MVT::i32));
  Operands.push_back(DAG.getRegisterMask(
      MF.getSubtarget().getRegisterInfo()->getCallPreservedMask(
          MF, Call.CallConv)));
  if (Glue)
    Operands.push_back(Glue);
  return Operands;
}

void OutgoingCall::receiveResults(SmallVectorImpl<SDValue> &Results) {
  SmallVector<CCValAssign> Places;
  CCState(Call.CallConv, Call.IsVarArg, MF, Places, *DAG.getContext())
      .AnalyzeCallResult(Call.Ins, Cpu0TargetLowering::getResultConvention());
  for (const CCValAssign &Place : Places) {
    Results.push_back(
        DAG.getCopyFromReg(Chain, DL, Place.getLocReg(), MVT::i32, Glue));
    Chain = Results.back().getValue(1);
    Glue = Results.back().getValue(2);
  }
}

SDValue OutgoingCall::lower(SmallVectorImpl<SDValue> &Results) {
  Call.IsTailCall = Call.IsTailCall && canBeTailCall();
  if (isMustTail() && !Call.IsTailCall)
    reportUnsupported(
        MF.getFunction(), DL.getDebugLoc(),
        "a guaranteed tail call cannot pass a large struct by value");

  if (!Call.IsTailCall)
    Chain = DAG.getCALLSEQ_START(Chain, Layout.BlockSize, 0, DL);
  passArguments();
  SmallVector<SDValue> Operands = getOperands(getCallee());

  if (Call.IsTailCall) {
    MF.getFrameInfo().setHasTailCall();
    return DAG.getNode(Cpu0ISD::TAIL_CALL, DL, MVT::Other, Operands);
  }
  Chain = DAG.getNode(Cpu0ISD::CALL, DL, {MVT::Other, MVT::Glue}, Operands);
  DAG.addNoMergeSiteInfo(Chain.getNode(), Call.NoMerge);
  Chain = DAG.getCALLSEQ_END(Chain, Layout.BlockSize, 0, Chain.getValue(1), DL);
  Glue = Chain.getValue(1);
  receiveResults(Results);
  return Chain;
}

SDValue Cpu0TargetLowering::lowerCall(CallLoweringInfo &Call,
                                      Values &Results) const {
  // Chapter 9.3
  if (lowerCpu0Intrinsic(Call, Results))
    return Call.Chain;

  return OutgoingCall(*this, Call).lower(Results);
}

/// Lets LLVM copy a shared return into the blocks that end in such a call.
bool Cpu0TargetLowering::mayBeEmittedAsTailCall(const CallInst *Call) const {
  return EnableTailCalls && Call->isTailCall();
}
