//===-- Cpu0Costs.cpp - What the IR optimiser is told about Cpu0 ----------===//
//
// Strength reduction, inlining and the sinking of addresses all choose between
// forms of the same code by asking what the target can do in one instruction.
//
//===----------------------------------------------------------------------===//

#include "Cpu0Costs.h"

using namespace llvm;

TargetTransformInfo
Cpu0TargetMachine::getTargetTransformInfo(const Function &F) const {
  if (Subtarget.hasChapter13_3())
    return TargetTransformInfo(std::make_unique<Cpu0TTIImpl>(*this, F));
  return CodeGenTargetMachineImpl::getTargetTransformInfo(F);
}

unsigned Cpu0TTIImpl::getNumberOfRegisters(unsigned ClassID) const {
  bool IsVector = ClassID == 1;
  return IsVector ? 0 : 13;
}

bool Cpu0TTIImpl::hasDivRemOp(Type *Ty, bool) const {
  return Ty->isIntegerTy(32);
}

/// LLVM's default puts the fewest registers first. We count instructions.
bool Cpu0TTIImpl::isLSRCostLess(const TTI::LSRCost &A,
                                const TTI::LSRCost &B) const {
  auto Rank = [](const TTI::LSRCost &C) {
    return std::tie(C.Insns, C.NumRegs, C.AddRecCost, C.NumIVMuls,
                    C.NumBaseAdds, C.ImmCost, C.SetupCost);
  };
  return Rank(A) < Rank(B);
}

/// The default allows the sum of two registers, which here takes an addu.
bool Cpu0TargetLowering::isLegalAddressingMode(const DataLayout &DL,
                                               const AddrMode &Mode, Type *Ty,
                                               unsigned AddressSpace,
                                               Instruction *I) const {
  if (Subtarget.hasChapter13_3())
    return !Mode.BaseGV && isInt<16>(Mode.BaseOffs) && Mode.Scale >= 0 &&
           Mode.Scale + Mode.HasBaseReg <= 1;
  return TargetLowering::isLegalAddressingMode(DL, Mode, Ty, AddressSpace, I);
}

bool Cpu0TargetLowering::isLegalAddImmediate(int64_t Imm) const {
  if (Subtarget.hasChapter13_3())
    return isInt<16>(Imm);
  return TargetLowering::isLegalAddImmediate(Imm);
}

bool Cpu0TargetLowering::isLegalICmpImmediate(int64_t Imm) const {
  if (Subtarget.hasChapter13_3())
    return isInt<16>(Imm);
  return TargetLowering::isLegalICmpImmediate(Imm);
}

/// The lower word of a long long is in a register of its own.
bool Cpu0TargetLowering::isTruncateFree(EVT From, EVT To) const {
  if (Subtarget.hasChapter13_3())
    return From == MVT::i64 && To == MVT::i32;
  return TargetLowering::isTruncateFree(From, To);
}

/// lbu and lhu extend as they load.
bool Cpu0TargetLowering::isZExtFree(SDValue Value, EVT To) const {
  const auto *Load = dyn_cast<LoadSDNode>(Value);
  if (Subtarget.hasChapter13_3())
    return Load && Load->getMemoryVT().isScalarInteger() &&
           Load->getMemoryVT().bitsLT(MVT::i32) &&
           Load->getExtensionType() != ISD::SEXTLOAD && To == MVT::i32;
  return TargetLowering::isZExtFree(Value, To);
}

/// A division is short but slow, so it beats a multiplication only for size.
bool Cpu0TargetLowering::isIntDivCheap(EVT VT, AttributeList Attributes) const {
  if (Subtarget.hasChapter13_3())
    return VT == MVT::i32 && Attributes.hasFnAttr(Attribute::OptimizeForSize);
  return TargetLowering::isIntDivCheap(VT, Attributes);
}

/// clz is defined for zero, so it needs no branch around it.
bool Cpu0TargetLowering::isCheapToSpeculateCtlz(Type *Ty) const {
  if (Subtarget.hasChapter13_3())
    return true;
  return TargetLowering::isCheapToSpeculateCtlz(Ty);
}
