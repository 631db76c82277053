//===-- Cpu0InstPrinter.cpp - Instructions as text ------------------------===//

#include "MCTargetDesc/Cpu0InstPrinter.h"
#include "MCTargetDesc/Cpu0MCTargetDesc.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCInst.h"
#include "llvm/Support/Format.h"

using namespace llvm;

#define PRINT_ALIAS_INSTR
#include "Cpu0GenAsmWriter.inc"

void Cpu0InstPrinter::printInst(const MCInst *MI, uint64_t Address,
                                StringRef Annotation,
                                const MCSubtargetInfo &STI, raw_ostream &OS) {
  if (!printAliasInstr(MI, Address, OS))
    printInstruction(MI, Address, OS);
  printAnnotation(OS, Annotation);
}

void Cpu0InstPrinter::printRegName(raw_ostream &OS, MCRegister Reg) {
  OS << '$' << getRegisterName(Reg);
}

void Cpu0InstPrinter::printOperand(const MCInst *MI, unsigned OpNo,
                                   raw_ostream &OS) {
  const MCOperand &Op = MI->getOperand(OpNo);
  if (Op.isReg())
    printRegName(OS, Op.getReg());
  else if (Op.isImm())
    OS << formatImm(Op.getImm());
  else
    MAI.printExpr(OS, *Op.getExpr());
}

// Chapter 8.1
void Cpu0InstPrinter::printBranchTarget(const MCInst *MI, uint64_t Address,
                                        unsigned OpNo, raw_ostream &OS) {
  const MCOperand &Op = MI->getOperand(OpNo);
  if (Op.isImm() && PrintBranchImmAsAddress)
    OS << formatHex(uint64_t(Lo_32(Address + 4 + Op.getImm())));
  else
    printOperand(MI, OpNo, OS);
}
