//===-- Cpu0LowerGlobals.cpp - The addresses of globals -------------------===//
//
// An address has 32 bits and an immediate 16. There are three ways round that:
//
//   static       lui $2, %hi(x)  and  ori $2, $2, %lo(x)
//   small data   addiu $2, $gp, %gp_rel(x)
//   PIC          ld $2, %got(x)($gp), from a table that the loader fills in
//
//===----------------------------------------------------------------------===//

#include "Cpu0Debug.h"
#include "Cpu0MachineFunctionInfo.h"
#include "Cpu0Subtarget.h"
#include "Cpu0TargetObjectFile.h"
#include "MCTargetDesc/Cpu0Operators.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::ELF;

static cl::opt<bool> NoCpload(
    "cpu0-no-cpload",
    cl::desc(
        "In PIC, take the global pointer's address as fixed at link time"));

/// Returns the "target" form of a symbol's node, which selection leaves as an
/// operand, with an operator such as %hi on it.
static SDValue withOperator(SDValue Symbol, unsigned Operator,
                            SelectionDAG &DAG) {
  if (const auto *N = dyn_cast<GlobalAddressSDNode>(Symbol))
    return DAG.getTargetGlobalAddress(N->getGlobal(), SDLoc(N), MVT::i32,
                                      N->getOffset(), Operator);
  if (const auto *N = dyn_cast<ExternalSymbolSDNode>(Symbol))
    return DAG.getTargetExternalSymbol(N->getSymbol(), MVT::i32, Operator);
  if (const auto *N = dyn_cast<ConstantPoolSDNode>(Symbol))
    return DAG.getTargetConstantPool(N->getConstVal(), MVT::i32, N->getAlign(),
                                     N->getOffset(), Operator);
  if (const auto *N = dyn_cast<JumpTableSDNode>(Symbol))
    return DAG.getTargetJumpTable(N->getIndex(), MVT::i32, Operator);
  if (const auto *N = dyn_cast<BlockAddressSDNode>(Symbol))
    return DAG.getTargetBlockAddress(N->getBlockAddress(), MVT::i32,
                                     N->getOffset(), Operator);
  CPU0_UNREACHABLE("this node is no symbol");
}

/// A caller promises nothing about $gp, so a function works the global pointer
/// out once, on entry. From there it is a value like any other, which the
/// allocator keeps safe across calls.
static Register getGlobalPointer(MachineFunction &MF) {
  Register &GP = MF.getInfo<Cpu0MachineFunctionInfo>()->GlobalPointer;
  if (GP)
    return GP;

  MachineRegisterInfo &MRI = MF.getRegInfo();
  GP = MRI.createVirtualRegister(&Cpu0::GPRRegClass);
  MRI.setSimpleHint(GP, Cpu0::GP);
  Register Scratch = MRI.createVirtualRegister(&Cpu0::GPRRegClass);
  MachineBasicBlock::iterator Entry = MF.front().begin();
  auto Emit = [&](unsigned Opcode, Register Result) {
    return BuildMI(MF.front(), Entry, DebugLoc(),
                   MF.getSubtarget().getInstrInfo()->get(Opcode), Result);
  };
  if (MF.getTarget().isPositionIndependent() && !NoCpload) {
    Emit(Cpu0::FIND_GP, GP).addReg(Scratch, RegState::Define | RegState::Dead);
  } else {
    Emit(Cpu0::LUI, Scratch).addExternalSymbol("_gp", R_CPU0_HI16);
    Emit(Cpu0::ORI, GP).addReg(Scratch).addExternalSymbol("_gp", R_CPU0_LO16);
  }
  return GP;
}

SDValue Cpu0TargetLowering::getHalves(SDValue Symbol, unsigned Upper,
                                      unsigned Lower, SelectionDAG &DAG) const {
  SDLoc DL(Symbol);
  SDValue Hi =
      DAG.getNode(Cpu0ISD::HI, DL, MVT::i32, withOperator(Symbol, Upper, DAG));
  return DAG.getNode(Cpu0ISD::LO, DL, MVT::i32, Hi,
                     withOperator(Symbol, Lower, DAG));
}

SDValue Cpu0TargetLowering::getFromGlobalPointer(SDValue Symbol,
                                                 unsigned Operator,
                                                 SelectionDAG &DAG) const {
  SDValue GP =
      DAG.getRegister(getGlobalPointer(DAG.getMachineFunction()), MVT::i32);
  return DAG.getNode(Cpu0ISD::OFFSET, SDLoc(Symbol), MVT::i32, GP,
                     withOperator(Symbol, Operator, DAG));
}

/// The program never writes the table, so the load may move or be shared.
SDValue Cpu0TargetLowering::loadFromGOT(SDValue Symbol, unsigned Operator,
                                        SelectionDAG &DAG) const {
  return DAG.getLoad(
      MVT::i32, SDLoc(Symbol), DAG.getEntryNode(),
      getFromGlobalPointer(Symbol, Operator, DAG),
      MachinePointerInfo::getGOT(DAG.getMachineFunction()), Align(4),
      MachineMemOperand::MOInvariant | MachineMemOperand::MODereferenceable);
}

SDValue Cpu0TargetLowering::lowerAddress(SDValue Op, SelectionDAG &DAG) const {
  if (const auto *N = dyn_cast<GlobalAddressSDNode>(Op))
    if (Cpu0TargetObjectFile::isSmallData(N->getGlobal()) &&
        (!isPositionIndependent() || N->getGlobal()->isDSOLocal()))
      return getFromGlobalPointer(Op, R_CPU0_GPREL16, DAG);
  if (isPositionIndependent())
    return loadFromGOT(Op, R_CPU0_GOT16, DAG);
  return getHalves(Op, R_CPU0_HI16, R_CPU0_LO16, DAG);
}

/// x + 4 and x + 8 should share the address of x: a load has room for the rest.
bool Cpu0TargetLowering::isOffsetFoldingLegal(
    const GlobalAddressSDNode *) const {
  return false;
}

std::pair<unsigned, unsigned>
Cpu0InstrInfo::decomposeMachineOperandsTargetFlags(unsigned Flags) const {
  return {Flags, 0};
}

ArrayRef<std::pair<unsigned, const char *>>
Cpu0InstrInfo::getSerializableDirectMachineOperandTargetFlags() const {
  return Cpu0::Operators;
}
