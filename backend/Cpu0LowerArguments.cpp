//===-- Cpu0LowerArguments.cpp - Receiving arguments ----------------------===//
//
// What the caller left on the stack gets "fixed" frame indices: slots whose
// offsets from the entry's $sp are set by the convention, not by our layout.
//
//===----------------------------------------------------------------------===//

#include "Cpu0CallingConv.h"
#include "Cpu0MachineFunctionInfo.h"
#include "Cpu0Subtarget.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;

static SDValue copyFromIncoming(SDValue Chain, MCRegister Reg, const SDLoc &DL,
                                SelectionDAG &DAG) {
  Register Copy = DAG.getMachineFunction().addLiveIn(Reg, &Cpu0::GPRRegClass);
  return DAG.getCopyFromReg(Chain, DL, Copy, MVT::i32);
}

/// Stores the registers that carry the bytes from \p Begin to \p End in their
/// places in the block, for code that wants those bytes in memory.
SDValue Cpu0TargetLowering::storeArgumentRegisters(SDValue Chain,
                                                   unsigned Begin, unsigned End,
                                                   const SDLoc &DL,
                                                   SelectionDAG &DAG) const {
  MachineFunction &MF = DAG.getMachineFunction();
  for (unsigned Offset = Begin; Offset < End; Offset += 4) {
    MCRegister Reg = Cpu0ArgumentLayout::getRegisterAt(
        MF, MF.getFunction().getCallingConv(), Offset);
    if (!Reg)
      break;
    // The word is read through another slot or a pointer, so claim no more of
    // this store than that it writes memory.
    int Slot = MF.getFrameInfo().CreateFixedObject(
        4, Offset, /*IsImmutable=*/false, /*isAliased=*/true);
    Chain = DAG.getStore(
        Chain, DL, copyFromIncoming(DAG.getEntryNode(), Reg, DL, DAG),
        DAG.getFrameIndex(Slot, MVT::i32), MachinePointerInfo(), Align(4),
        MachineMemOperand::MOVolatile);
  }
  return Chain;
}

/// A guaranteed tail call writes its arguments over ours.
static bool reusesArgumentBlock(const Function &F) {
  return any_of(
      F, [](const BasicBlock &BB) { return BB.getTerminatingMustTailCall(); });
}

SDValue Cpu0TargetLowering::lowerArguments(SDValue Chain, CallingConv::ID CC,
                                           const Inputs &Ins, const SDLoc &DL,
                                           SelectionDAG &DAG,
                                           Values &InVals) const {
  MachineFunction &MF = DAG.getMachineFunction();
  MachineFrameInfo &Frame = MF.getFrameInfo();
  auto &Info = *MF.getInfo<Cpu0MachineFunctionInfo>();
  Cpu0ArgumentLayout Layout(MF, CC, Ins);
  Info.ArgumentBlockSize = Layout.BlockSize;
  // A slot that never changes can be loaded again in place of being spilled.
  bool IsImmutable = !reusesArgumentBlock(MF.getFunction());

  for (auto [In, Place] : zip_equal(Ins, Layout.Places)) {
    SDValue Value;
    if (Place.isRegLoc()) {
      Value = copyFromIncoming(DAG.getEntryNode(), Place.getLocReg(), DL, DAG);
    } else if (In.Flags.isByVal()) {
      // The value is the address of the copy that the caller made.
      unsigned Offset = Place.getLocMemOffset(), Size = In.Flags.getByValSize();
      Chain = storeArgumentRegisters(Chain, Offset, Offset + Size, DL, DAG);
      Value = DAG.getFrameIndex(
          Frame.CreateFixedObject(std::max(Size, 1u), Offset,
                                  /*IsImmutable=*/false, /*isAliased=*/true),
          MVT::i32);
    } else {
      int Slot =
          Frame.CreateFixedObject(4, Place.getLocMemOffset(), IsImmutable);
      Value = DAG.getLoad(MVT::i32, DL, DAG.getEntryNode(),
                          DAG.getFrameIndex(Slot, MVT::i32),
                          MachinePointerInfo::getFixedStack(MF, Slot));
    }

    if (unsigned Padding = Cpu0ArgumentLayout::getPadding(In.Flags, In.ArgVT,
                                                          DAG.getDataLayout()))
      Value = DAG.getNode(In.Flags.isSExt() ? ISD::SRA : ISD::SRL, DL, MVT::i32,
                          Value, DAG.getConstant(Padding, DL, MVT::i32));
    if (In.Flags.isSRet()) {
      Info.StructResult =
          MF.getRegInfo().createVirtualRegister(&Cpu0::GPRRegClass);
      Chain = DAG.getCopyToReg(Chain, DL, Info.StructResult, Value);
    }
    InVals.push_back(Value);
  }

  // Chapter 9.3: va_arg walks through the block, so it must all be in memory.
  if (MF.getFunction().isVarArg()) {
    Info.VarArgsOffset = Layout.End;
    Chain =
        storeArgumentRegisters(Chain, Layout.End, Layout.BlockSize, DL, DAG);
  }

  return Chain;
}
