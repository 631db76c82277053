//===-- Cpu0AsmPrinter.cpp - Machine functions as MC instructions ---------===//

#include "Cpu0AsmPrinter.h"
#include "Cpu0Debug.h"
#include "Cpu0Subtarget.h"
#include "MCTargetDesc/Cpu0TargetStreamer.h"
#include "TargetInfo/Cpu0TargetInfo.h"
#include "llvm/CodeGen/MachineInstrBundle.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

// Chapter 5.1
void Cpu0AsmPrinter::emitStartOfAsmFile(Module &) {
  // Staging
  if (!TM.getMCSubtargetInfo()->hasFeature(Cpu0::FeatureChapter5_1) &&
      TM.getMCSubtargetInfo()->hasFeature(Cpu0::FeatureChapter2))
    return;

  if (auto *Streamer =
          static_cast<Cpu0TargetStreamer *>(OutStreamer->getTargetStreamer()))
    Streamer->emitOptions(*TM.getMCSubtargetInfo(), isPositionIndependent());
}

/// \p MI may be the first of a bundle, such as a branch with its delay slot.
void Cpu0AsmPrinter::emitInstruction(const MachineInstr *MI) {
  for (const MachineInstr &Part :
       make_range(MI->getIterator(), getBundleEnd(MI->getIterator())))
    if (!Part.isBundle())
      emitOne(Part);
}

void Cpu0AsmPrinter::emitOne(const MachineInstr &MI) {
  // Chapter 12.1
  if (MI.getOpcode() == Cpu0::COMPARE_AND_SWAP)
    return emitCompareAndSwap(MI);

  CPU0_CHECK(!MI.isPseudo(), "a pseudo-instruction was never expanded");
  MCInst Lowered;
  Lowered.setOpcode(MI.getOpcode());
  for (const MachineOperand &Op : MI.explicit_operands())
    Lowered.addOperand(lowerOperand(Op));
  EmitToStreamer(*OutStreamer, Lowered);
}

MCOperand Cpu0AsmPrinter::lowerOperand(const MachineOperand &Op) {
  if (Op.isReg())
    return MCOperand::createReg(Op.getReg());

  // Chapter 6.1
  if (!Op.isImm()) {
    const MCExpr *Expr = MCSymbolRefExpr::create(getSymbolOf(Op), OutContext);
    if (!Op.isMBB() && !Op.isJTI() && Op.getOffset() != 0)
      Expr = MCBinaryExpr::createAdd(
          Expr, MCConstantExpr::create(Op.getOffset(), OutContext), OutContext);
    if (unsigned Operator = Op.getTargetFlags())
      Expr = MCSpecifierExpr::create(Expr, Operator, OutContext);
    return MCOperand::createExpr(Expr);
  }

  CPU0_CHECK(Op.isImm(), "this kind of operand cannot be lowered");
  return MCOperand::createImm(Op.getImm());
}

// Chapter 6.1
MCSymbol *Cpu0AsmPrinter::getSymbolOf(const MachineOperand &Op) {
  switch (Op.getType()) {
  case MachineOperand::MO_GlobalAddress:
    return getSymbolPreferLocal(*Op.getGlobal());
  case MachineOperand::MO_ExternalSymbol:
    return GetExternalSymbolSymbol(Op.getSymbolName());
  case MachineOperand::MO_ConstantPoolIndex:
    return GetCPISymbol(Op.getIndex());
  case MachineOperand::MO_JumpTableIndex:
    return GetJTISymbol(Op.getIndex());
  case MachineOperand::MO_BlockAddress:
    return GetBlockAddressSymbol(Op.getBlockAddress());
  case MachineOperand::MO_MachineBasicBlock:
    return Op.getMBB()->getSymbol();
  default:
    CPU0_UNREACHABLE("this kind of operand has no symbol");
  }
}

extern "C" void LLVMInitializeCpu0AsmPrinter() {
  RegisterAsmPrinter<Cpu0AsmPrinter> Big(getTheCpu0Target());
  RegisterAsmPrinter<Cpu0AsmPrinter> Little(getTheCpu0elTarget());
}
