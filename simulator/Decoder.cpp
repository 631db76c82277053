//===-- Decoder.cpp - Words to instructions -------------------------------===//

#include "simulator/Decoder.h"
#include "backend/Cpu0Registration.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cpu0::sim {

static const Target &findTarget(const Triple &TT) {
  initializeMC();
  std::string Problem;
  return *TargetRegistry::lookupTarget(TT, Problem);
}

/// By name, so that a change to the backend's tables recompiles nothing here.
static Opcode opcodeNamed(StringRef Name) {
#define CPU0_CASE(Name, Kind) .Case(#Name, Opcode::Name)
  return StringSwitch<Opcode>(Name) CPU0_OPCODES(CPU0_CASE).Default(
      Opcode::Unknown);
#undef CPU0_CASE
}

struct Decoder::Backend {
  explicit Backend(Cpu Model)
      : Subtarget(T.createMCSubtargetInfo(
            TT, Model == Cpu::Cpu032I ? "cpu032I" : "cpu032II", "")) {
    Printer->setPrintBranchImmAsAddress(true);
  }

  bool read(uint32_t Word, MCInst &Into) const {
    uint8_t Bytes[4];
    support::endian::write32be(Bytes, Word);
    uint64_t Size;
    return Disassembler->getInstruction(Into, Size, Bytes, 0, nulls()) !=
           MCDisassembler::Fail;
  }

  // Words reach us as numbers, so one byte order serves.
  Triple TT{"cpu0-unknown-elf"};
  const Target &T = findTarget(TT);
  std::unique_ptr<MCSubtargetInfo> Subtarget;
  std::unique_ptr<MCRegisterInfo> Registers{T.createMCRegInfo(TT)};
  std::unique_ptr<MCInstrInfo> Instructions{T.createMCInstrInfo()};
  std::unique_ptr<MCAsmInfo> Syntax{T.createMCAsmInfo(*Registers, TT, {})};
  MCContext Context{TT, Syntax.get(), Registers.get(), Subtarget.get()};
  std::unique_ptr<MCDisassembler> Disassembler{
      T.createMCDisassembler(*Subtarget, Context)};
  std::unique_ptr<MCInstPrinter> Printer{
      T.createMCInstPrinter(TT, 0, *Syntax, *Instructions, *Registers)};
};

Decoder::Decoder(Cpu Model) : MC(std::make_unique<Backend>(Model)) {}
Decoder::~Decoder() = default;

Instruction Decoder::decode(uint32_t Word) const {
  MCInst Decoded;
  if (!MC->read(Word, Decoded))
    return {};
  const MCInstrDesc &Description = MC->Instructions->get(Decoded.getOpcode());
  SmallVector<uint8_t, 4> Registers;
  uint32_t Immediate = 0;
  for (auto [Index, Operand] : enumerate(Decoded)) {
    if (Operand.isImm())
      Immediate = Operand.getImm();
    // A register both read and written is two operands, but is written once.
    else if (Description.getOperandConstraint(Index, MCOI::TIED_TO) < 0)
      Registers.push_back(MC->Registers->getEncodingValue(Operand.getReg()));
  }
  Registers.resize(3);
  return {opcodeNamed(MC->Instructions->getName(Decoded.getOpcode())),
          Registers[0], Registers[1], Registers[2], Immediate};
}

std::string Decoder::disassemble(uint32_t Word, uint32_t Address) const {
  MCInst Decoded;
  if (!MC->read(Word, Decoded))
    return formatv(".4byte {0:x8}", Word);
  std::string Text;
  raw_string_ostream OS(Text);
  MC->Printer->printInst(&Decoded, Address, "", *MC->Subtarget, OS);
  llvm::replace(Text, '\t', ' ');
  return StringRef(Text).trim().str();
}

} // namespace cpu0::sim
