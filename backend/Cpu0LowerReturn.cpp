//===-- Cpu0LowerReturn.cpp - Returning a value ---------------------------===//

#include "Cpu0MachineFunctionInfo.h"
#include "Cpu0Subtarget.h"
#include "llvm/CodeGen/CallingConvLower.h"

using namespace llvm;

#define GET_CALLING_CONV_IMPL
#include "Cpu0GenCallingConv.inc"

CCAssignFn *Cpu0TargetLowering::getResultConvention() { return CC_Cpu0Result; }

/// If the result does not fit the registers, LLVM returns it through memory.
bool Cpu0TargetLowering::CanLowerReturn(CallingConv::ID CC, MachineFunction &MF,
                                        bool IsVarArg, const Outputs &Outs,
                                        LLVMContext &Context,
                                        const Type *) const {
  SmallVector<CCValAssign> Places;
  return CCState(CC, IsVarArg, MF, Places, Context)
      .CheckReturn(Outs, CC_Cpu0Result);
}

SDValue Cpu0TargetLowering::lowerReturn(SDValue Chain, const Outputs &Outs,
                                        const Values &OutVals, const SDLoc &DL,
                                        SelectionDAG &DAG) const {
  MachineFunction &MF = DAG.getMachineFunction();
  SmallVector<CCValAssign> Places;
  CCState(CallingConv::C, false, MF, Places, *DAG.getContext())
      .AnalyzeReturn(Outs, CC_Cpu0Result);

  // The chain orders the copies before the return. The glue also keeps other
  // instructions from coming between them and taking the registers.
  SmallVector<SDValue> Operands = {Chain};
  SDValue Glue;
  auto ReturnIn = [&](Register Reg, SDValue Value) {
    Operands[0] = DAG.getCopyToReg(Operands[0], DL, Reg, Value, Glue);
    Glue = Operands[0].getValue(1);
    Operands.push_back(DAG.getRegister(Reg, MVT::i32));
  };
  for (const CCValAssign &Place : Places)
    ReturnIn(Place.getLocReg(), OutVals[Place.getValNo()]);

  // Chapter 9.1
  if (Register Struct = MF.getInfo<Cpu0MachineFunctionInfo>()->StructResult)
    ReturnIn(Cpu0::V0, DAG.getCopyFromReg(Chain, DL, Struct, MVT::i32));

  if (Glue)
    Operands.push_back(Glue);
  return DAG.getNode(Cpu0ISD::RET, DL, MVT::Other, Operands);
}
