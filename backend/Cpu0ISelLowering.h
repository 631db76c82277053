//===-- Cpu0ISelLowering.h - From any DAG to one that Cpu0 can do ---------===//
//
// LLVM builds a DAG of generic operations for each block, and then rewrites
// what the target lacks in terms of what it has. This class steers that.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_CPU0ISELLOWERING_H
#define CPU0_CPU0ISELLOWERING_H

#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/CodeGen/TargetLowering.h"

// Chapter 3.4
#define GET_SDNODE_ENUM
#include "Cpu0GenSDNodeInfo.inc"

namespace llvm {

class Cpu0Subtarget;

class Cpu0TargetLowering : public TargetLowering {
protected:
  const Cpu0Subtarget &Subtarget;

public:
  using Inputs = SmallVectorImpl<ISD::InputArg>;
  using Outputs = SmallVectorImpl<ISD::OutputArg>;
  using Values = SmallVectorImpl<SDValue>;

  Cpu0TargetLowering(const TargetMachine &TM, const Cpu0Subtarget &STI);

  SDValue LowerOperation(SDValue Op, SelectionDAG &DAG) const override;
  SDValue LowerFormalArguments(SDValue Chain, CallingConv::ID CC, bool IsVarArg,
                               const Inputs &Ins, const SDLoc &DL,
                               SelectionDAG &DAG,
                               Values &InVals) const override;
  SDValue LowerReturn(SDValue Chain, CallingConv::ID CC, bool IsVarArg,
                      const Outputs &Outs, const Values &OutVals,
                      const SDLoc &DL, SelectionDAG &DAG) const override;
  SDValue LowerCall(CallLoweringInfo &Call, Values &Results) const override;
  EVT getSetCCResultType(const DataLayout &, LLVMContext &,
                         EVT VT) const override;
  bool useSoftFloat() const override { return true; }

  // Chapter 3.4: Cpu0LowerReturn.cpp
  static CCAssignFn *getResultConvention();
  bool CanLowerReturn(CallingConv::ID CC, MachineFunction &MF, bool IsVarArg,
                      const Outputs &Outs, LLVMContext &Context,
                      const Type *RetTy) const override;
  SDValue lowerReturn(SDValue Chain, const Outputs &Outs, const Values &OutVals,
                      const SDLoc &DL, SelectionDAG &DAG) const;

  // Chapter 6.1: Cpu0LowerGlobals.cpp
  bool isOffsetFoldingLegal(const GlobalAddressSDNode *) const override;
  SDValue lowerAddress(SDValue Op, SelectionDAG &DAG) const;
  SDValue getHalves(SDValue Symbol, unsigned Upper, unsigned Lower,
                    SelectionDAG &DAG) const;
  SDValue getFromGlobalPointer(SDValue Symbol, unsigned Operator,
                               SelectionDAG &DAG) const;
  SDValue loadFromGOT(SDValue Symbol, unsigned Operator,
                      SelectionDAG &DAG) const;

  // Chapter 7.1: Cpu0LowerIntegers.cpp
  void addIntegerActions();
  SDValue lowerWideShift(SDValue Op, SelectionDAG &DAG) const;
  bool shouldConvertConstantLoadToIntImm(const APInt &, Type *) const override;

  // Chapter 9.1: Cpu0LowerArguments.cpp
  SDValue lowerArguments(SDValue Chain, CallingConv::ID CC, const Inputs &Ins,
                         const SDLoc &DL, SelectionDAG &DAG,
                         Values &InVals) const;
  SDValue storeArgumentRegisters(SDValue Chain, unsigned Begin, unsigned End,
                                 const SDLoc &DL, SelectionDAG &DAG) const;

  // Chapter 9.2: Cpu0LowerCall.cpp and Cpu0CopyBlock.cpp
  SDValue lowerCall(CallLoweringInfo &Call, Values &Results) const;
  bool mayBeEmittedAsTailCall(const CallInst *Call) const override;
  SDValue copyBlock(SDValue Chain, SDValue To, SDValue From, unsigned Size,
                    Align Alignment, const SDLoc &DL, SelectionDAG &DAG) const;
  MachineBasicBlock *
  EmitInstrWithCustomInserter(MachineInstr &MI,
                              MachineBasicBlock *MBB) const override;

  // Chapter 9.3: Cpu0LowerIntrinsics.cpp
  void addIntrinsicActions();
  void finalizeLowering(MachineFunction &MF) const override;
  SDValue lowerVAStart(SDValue Op, SelectionDAG &DAG) const;
  SDValue lowerFrameAddress(SDValue Op, SelectionDAG &DAG) const;
  SDValue lowerReturnAddress(SDValue Op, SelectionDAG &DAG) const;
  SDValue lowerCFA(SDValue Op, SelectionDAG &DAG) const;
  SDValue lowerEHReturn(SDValue Op, SelectionDAG &DAG) const;
  bool lowerCpu0Intrinsic(CallLoweringInfo &Call, Values &Results) const;

  // Chapter 11.2: Cpu0InlineAsm.cpp
  ConstraintType getConstraintType(StringRef Constraint) const override;
  std::pair<unsigned, const TargetRegisterClass *>
  getRegForInlineAsmConstraint(const TargetRegisterInfo *TRI,
                               StringRef Constraint, MVT VT) const override;
  void LowerAsmOperandForConstraint(SDValue Op, StringRef Constraint,
                                    std::vector<SDValue> &Ops,
                                    SelectionDAG &DAG) const override;
  InlineAsm::ConstraintCode
  getInlineAsmMemConstraint(StringRef Constraint) const override;
  Register getRegisterByName(const char *Name, LLT,
                             const MachineFunction &MF) const override;

  // Chapter 12.1: Cpu0LowerThreads.cpp
  void addThreadActions();
  SDValue lowerThreadLocal(SDValue Op, SelectionDAG &DAG) const;
  AtomicExpansionKind shouldExpandAtomicRMWInIR(AtomicRMWInst *) const override;
  Register getExceptionPointerRegister(const Constant *) const override;
  Register getExceptionSelectorRegister(const Constant *) const override;

  // Chapter 13.2: Cpu0CheaperCompare.cpp
  SDValue lowerBranchOnConstant(SDValue Op, SelectionDAG &DAG) const;

  // Chapter 13.3: Cpu0Costs.cpp
  bool isLegalAddressingMode(const DataLayout &DL, const AddrMode &Mode,
                             Type *Ty, unsigned AddressSpace,
                             Instruction *I = nullptr) const override;
  bool isLegalAddImmediate(int64_t Imm) const override;
  bool isLegalICmpImmediate(int64_t Imm) const override;
  using TargetLowering::isTruncateFree;
  bool isTruncateFree(EVT From, EVT To) const override;
  using TargetLowering::isZExtFree;
  bool isZExtFree(SDValue Value, EVT To) const override;
  bool isIntDivCheap(EVT VT, AttributeList Attributes) const override;
  bool isCheapToSpeculateCtlz(Type *Ty) const override;
};

} // namespace llvm

#endif
