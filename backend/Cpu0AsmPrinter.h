//===-- Cpu0AsmPrinter.h - Machine functions as MC instructions -*- C++ -*-===//
//
// Despite its name, this serves object files too: it feeds a streamer, and the
// streamer decides between text and bytes.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_CPU0ASMPRINTER_H
#define CPU0_CPU0ASMPRINTER_H

#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCStreamer.h"

namespace llvm {

class Cpu0AsmPrinter : public AsmPrinter {
public:
  static inline char ID;

  Cpu0AsmPrinter(TargetMachine &TM, std::unique_ptr<MCStreamer> Streamer)
      : AsmPrinter(TM, std::move(Streamer), ID) {}

  StringRef getPassName() const override { return "Cpu0 assembly printer"; }
  void emitInstruction(const MachineInstr *MI) override;
  void emitStartOfAsmFile(Module &M) override; // Chapter 5.1

  // Chapter 11.2: Cpu0InlineAsm.cpp
  bool PrintAsmOperand(const MachineInstr *MI, unsigned OpNo,
                       const char *Modifier, raw_ostream &OS) override;
  bool PrintAsmMemoryOperand(const MachineInstr *MI, unsigned OpNo,
                             const char *Modifier, raw_ostream &OS) override;

private:
  void emitOne(const MachineInstr &MI);
  MCOperand lowerOperand(const MachineOperand &Op);
  MCSymbol *getSymbolOf(const MachineOperand &Op); // Chapter 6.1
  void emitCompareAndSwap(const MachineInstr &MI); // Chapter 12.1
};

} // namespace llvm

#endif
