//===-- Cpu0LowerThreads.cpp - Exceptions, thread-locals and atomics ------===//

#include "Cpu0AsmPrinter.h"
#include "Cpu0Subtarget.h"
#include "MCTargetDesc/Cpu0Operators.h"
#include "llvm/MC/MCInstBuilder.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::ELF;

// The frame's CFI directives already let an unwinder walk the stack, and LLVM
// writes the tables of handlers. It only asks where a landing pad finds these.

Register
Cpu0TargetLowering::getExceptionPointerRegister(const Constant *) const {
  return Cpu0::A0;
}

Register
Cpu0TargetLowering::getExceptionSelectorRegister(const Constant *) const {
  return Cpu0::A1;
}

void Cpu0TargetLowering::addThreadActions() {
  setOperationAction(ISD::GlobalTLSAddress, MVT::i32, Custom);
  // Wider atomics call the library, and narrower ones work on a whole word.
  setMaxAtomicSizeInBitsSupported(32);
  setMinCmpXchgSizeInBits(32);
}

/// Each thread has a block of its own variables. The less that is known at link
/// time about where a variable is in it, the more code it takes.
SDValue Cpu0TargetLowering::lowerThreadLocal(SDValue Op,
                                             SelectionDAG &DAG) const {
  SDLoc DL(Op);
  auto Add = [&](SDValue A, SDValue B) {
    return DAG.getNode(ISD::ADD, DL, MVT::i32, A, B);
  };

  // Cpu0 has no register to spare for the thread pointer, so it is a global.
  auto ThreadPointer = [&] {
    return DAG.getLoad(MVT::i32, DL, DAG.getEntryNode(),
                       DAG.getExternalSymbol("__cpu0_tp", MVT::i32),
                       MachinePointerInfo(), Align(4));
  };
  auto AskLoader = [&](unsigned Operator) {
    Type *Pointer = PointerType::getUnqual(*DAG.getContext());
    ArgListTy Arguments = {{getFromGlobalPointer(Op, Operator, DAG), Pointer}};
    CallLoweringInfo Call(DAG);
    Call.setDebugLoc(DL)
        .setChain(DAG.getEntryNode())
        .setLibCallee(CallingConv::C, Pointer,
                      DAG.getExternalSymbol("__tls_get_addr", MVT::i32),
                      std::move(Arguments));
    return LowerCallTo(Call).first;
  };

  const auto *Variable = cast<GlobalAddressSDNode>(Op);
  if (getTargetMachine().useEmulatedTLS())
    return LowerToTLSEmulatedModel(Variable, DAG);
  TLSModel::Model Model = getTargetMachine().getTLSModel(Variable->getGlobal());
  if (Model == TLSModel::LocalExec)
    return Add(ThreadPointer(),
               getHalves(Op, R_CPU0_TLS_TP_HI16, R_CPU0_TLS_TP_LO16, DAG));
  if (Model == TLSModel::InitialExec)
    return Add(ThreadPointer(), loadFromGOT(Op, R_CPU0_TLS_GOTTPREL, DAG));
  if (Model == TLSModel::LocalDynamic)
    return Add(AskLoader(R_CPU0_TLS_LDM),
               getHalves(Op, R_CPU0_TLS_DTP_HI16, R_CPU0_TLS_DTP_LO16, DAG));
  return AskLoader(R_CPU0_TLS_GD);
}

/// LLVM builds every other atomic operation from compare-and-swap.
TargetLowering::AtomicExpansionKind
Cpu0TargetLowering::shouldExpandAtomicRMWInIR(AtomicRMWInst *) const {
  return AtomicExpansionKind::CmpXChg;
}

void Cpu0AsmPrinter::emitCompareAndSwap(const MachineInstr &MI) {
  auto Reg = [&](unsigned OpNo) { return MI.getOperand(OpNo).getReg(); };
  Register Old = Reg(0), Scratch = Reg(1), Address = Reg(2), Expected = Reg(3),
           New = Reg(4);
  MCSymbol *Retry = createTempSymbol("retry"), *Done = createTempSymbol("done");
  auto Emit = [&](const MCInst &Inst) { EmitToStreamer(*OutStreamer, Inst); };
  auto Branch = [&](Register A, unsigned Jump, Register B, MCSymbol *Target) {
    Emit(MCInstBuilder(Cpu0::CMP).addReg(Cpu0::SW).addReg(A).addReg(B));
    Emit(MCInstBuilder(Jump).addReg(Cpu0::SW).addExpr(
        MCSymbolRefExpr::create(Target, OutContext)));
  };

  OutStreamer->emitLabel(Retry);
  Emit(MCInstBuilder(Cpu0::LL).addReg(Old).addReg(Address).addImm(0));
  Branch(Old, Cpu0::JNE, Expected, Done);
  Emit(
      MCInstBuilder(Cpu0::ADDU).addReg(Scratch).addReg(New).addReg(Cpu0::ZERO));
  Emit(MCInstBuilder(Cpu0::SC)
           .addReg(Scratch)
           .addReg(Scratch)
           .addReg(Address)
           .addImm(0));
  Branch(Scratch, Cpu0::JEQ, Cpu0::ZERO, Retry);
  Emit(MCInstBuilder(Cpu0::NOP));
  OutStreamer->emitLabel(Done);
}
