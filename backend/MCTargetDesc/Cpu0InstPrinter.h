//===-- Cpu0InstPrinter.h - Instructions as text ----------------*- C++ -*-===//

#ifndef CPU0_MCTARGETDESC_CPU0INSTPRINTER_H
#define CPU0_MCTARGETDESC_CPU0INSTPRINTER_H

#include "llvm/MC/MCInstPrinter.h"

namespace llvm {

class Cpu0InstPrinter : public MCInstPrinter {
public:
  using MCInstPrinter::MCInstPrinter;

  void printInst(const MCInst *MI, uint64_t Address, StringRef Annotation,
                 const MCSubtargetInfo &STI, raw_ostream &OS) override;
  void printRegName(raw_ostream &OS, MCRegister Reg) override;

  // TableGen writes these from the instructions' assembly strings.
  static const char *getRegisterName(MCRegister Reg);
  std::pair<const char *, uint64_t>
  getMnemonic(const MCInst &MI) const override;
  void printInstruction(const MCInst *MI, uint64_t Address, raw_ostream &OS);
  bool printAliasInstr(const MCInst *MI, uint64_t Address, raw_ostream &OS);
  void printCustomAliasOperand(const MCInst *MI, uint64_t Address,
                               unsigned OpNo, unsigned MethodIndex,
                               raw_ostream &OS);

private:
  void printOperand(const MCInst *MI, unsigned OpNo, raw_ostream &OS);

  // Chapter 8.1
  void printBranchTarget(const MCInst *MI, uint64_t Address, unsigned OpNo,
                         raw_ostream &OS);
};

} // namespace llvm

#endif
