//===-- Cpu0CopyBlock.cpp - Copies a struct into the argument block -------===//
//
// This cannot call memcpy, whose own arguments would go in the very block that
// is being filled. A large struct needs a loop, and a DAG is a single block; so
// a pseudo-instruction stands for the loop until selection is over.
//
//===----------------------------------------------------------------------===//

#include "Cpu0Subtarget.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;

/// Up to here, loads and stores in a row are about as small as the loop.
constexpr unsigned MostUnrolled = 8;

SDValue Cpu0TargetLowering::copyBlock(SDValue Chain, SDValue To, SDValue From,
                                      unsigned Size, Align Alignment,
                                      const SDLoc &DL,
                                      SelectionDAG &DAG) const {
  Align Step = commonAlignment(std::min(Alignment, Align(4)), Size);
  if (Size / Step.value() <= MostUnrolled)
    return DAG.getMemcpy(
        Chain, DL, To, From, DAG.getConstant(Size, DL, MVT::i32), Step,
        /*isVol=*/false, /*AlwaysInline=*/true, /*CI=*/nullptr, std::nullopt,
        MachinePointerInfo(), MachinePointerInfo());
  return DAG.getNode(
      Cpu0ISD::COPY_BLOCK, DL, MVT::Other, Chain, To, From,
      DAG.getMemBasePlusOffset(From, TypeSize::getFixed(Size), DL),
      DAG.getTargetConstant(Step.value(), DL, MVT::i32));
}

MachineBasicBlock *Cpu0TargetLowering::EmitInstrWithCustomInserter(
    MachineInstr &MI, MachineBasicBlock *Before) const {
  MachineFunction &MF = *Before->getParent();
  const Cpu0InstrInfo &TII = *Subtarget.getInstrInfo();

  MachineBasicBlock *Loop = MF.CreateMachineBasicBlock(Before->getBasicBlock());
  MachineBasicBlock *After =
      MF.CreateMachineBasicBlock(Before->getBasicBlock());
  MF.insert(std::next(Before->getIterator()), Loop);
  MF.insert(std::next(Loop->getIterator()), After);
  After->splice(After->end(), Before, std::next(MI.getIterator()),
                Before->end());
  After->transferSuccessorsAndUpdatePHIs(Before);
  Before->addSuccessor(Loop);
  Loop->addSuccessor(Loop);
  Loop->addSuccessor(After);
  // Both begin in the middle of a call sequence.
  Loop->setCallFrameSize(TII.getCallFrameSizeAt(MI));
  After->setCallFrameSize(Loop->getCallFrameSize());

  auto NewRegister = [&] {
    return MF.getRegInfo().createVirtualRegister(&Cpu0::GPRRegClass);
  };
  auto Emit = [&](unsigned Opcode) {
    return BuildMI(Loop, MI.getDebugLoc(), TII.get(Opcode));
  };
  Register To = NewRegister(), From = NewRegister(), NextTo = NewRegister(),
           NextFrom = NewRegister(), Data = NewRegister();
  int64_t Step = MI.getOperand(3).getImm();

  Emit(Cpu0::PHI)
      .addDef(To)
      .addReg(MI.getOperand(0).getReg())
      .addMBB(Before)
      .addReg(NextTo)
      .addMBB(Loop);
  Emit(Cpu0::PHI)
      .addDef(From)
      .addReg(MI.getOperand(1).getReg())
      .addMBB(Before)
      .addReg(NextFrom)
      .addMBB(Loop);
  Emit(Step == 4   ? Cpu0::LD
       : Step == 2 ? Cpu0::LHU
                   : Cpu0::LBU)
      .addDef(Data)
      .addReg(From)
      .addImm(0);
  Emit(Step == 4   ? Cpu0::ST
       : Step == 2 ? Cpu0::SH
                   : Cpu0::SB)
      .addReg(Data)
      .addReg(To)
      .addImm(0);
  Emit(Cpu0::ADDIU).addDef(NextFrom).addReg(From).addImm(Step);
  Emit(Cpu0::ADDIU).addDef(NextTo).addReg(To).addImm(Step);
  Emit(Cpu0::BRANCH_IF)
      .addImm(ISD::SETNE)
      .addReg(NextFrom)
      .addReg(MI.getOperand(2).getReg())
      .addMBB(Loop);

  MI.eraseFromParent();
  return After;
}
