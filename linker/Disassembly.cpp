//===-- Disassembly.cpp - Instructions as text ----------------------------===//

#include "linker/Disassembly.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

namespace cpu0::linker {

void initializeSparcMC() {
  LLVMInitializeSparcTargetInfo();
  LLVMInitializeSparcTargetMC();
  LLVMInitializeSparcDisassembler();
}

struct Disassembly::Parts {
  Parts(const Target &T, const Triple &TT, StringRef CPU)
      : Registers(T.createMCRegInfo(TT)),
        Syntax(T.createMCAsmInfo(*Registers, TT, Options)),
        Instructions(T.createMCInstrInfo()),
        Subtarget(T.createMCSubtargetInfo(TT, CPU, "")),
        Context(TT, Syntax.get(), Registers.get(), Subtarget.get()),
        Decoder(T.createMCDisassembler(*Subtarget, Context)),
        Printer(
            T.createMCInstPrinter(TT, 0, *Syntax, *Instructions, *Registers)) {}

  MCTargetOptions Options;
  std::unique_ptr<MCRegisterInfo> Registers;
  std::unique_ptr<MCAsmInfo> Syntax;
  std::unique_ptr<MCInstrInfo> Instructions;
  std::unique_ptr<MCSubtargetInfo> Subtarget;
  MCContext Context;
  std::unique_ptr<MCDisassembler> Decoder;
  std::unique_ptr<MCInstPrinter> Printer;
};

Disassembly::Disassembly(StringRef Name, StringRef CPU) {
  Triple TT(Name);
  // V9 has all of the older SPARCs' instructions.
  if (CPU.empty() && TT.isSPARC())
    CPU = "v9";
  for (const Target &T : TargetRegistry::targets())
    if (T.getName() == TT.getArchName())
      MC = std::make_unique<Parts>(T, TT, CPU);
}

Disassembly::~Disassembly() = default;

std::optional<MCInst> Disassembly::decode(ArrayRef<uint8_t> Bytes) const {
  MCInst Inst;
  uint64_t Size;
  if (MC && MC->Decoder &&
      MC->Decoder->getInstruction(Inst, Size, Bytes, 0, nulls()))
    return Inst;
  return std::nullopt;
}

std::string Disassembly::print(const MCInst &Inst,
                               std::optional<uint32_t> Address) const {
  std::string Text;
  raw_string_ostream OS(Text);
  MC->Printer->setPrintBranchImmAsAddress(Address.has_value());
  MC->Printer->printInst(&Inst, Address.value_or(0), "", *MC->Subtarget, OS);
  return StringRef(Text).trim().str();
}

// Cpu0's branches count bytes from the next instruction.
std::optional<uint32_t> Disassembly::target(const MCInst &Inst,
                                            uint32_t Address) const {
  if (MC->Subtarget->getTargetTriple().isSPARC())
    return std::nullopt;
  for (auto [Info, Operand] :
       zip(MC->Instructions->get(Inst.getOpcode()).operands(), Inst))
    if (Info.OperandType == MCOI::OPERAND_PCREL && Operand.isImm())
      return Address + 4 + Operand.getImm();
  return std::nullopt;
}

} // namespace cpu0::linker
