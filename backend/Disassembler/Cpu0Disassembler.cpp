//===-- Cpu0Disassembler.cpp - Bytes as instructions ----------------------===//
//
// TableGen turns the encodings into a decision tree. What is left to write is
// how a field becomes an operand.
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Cpu0MCTargetDesc.h"
#include "TargetInfo/Cpu0TargetInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDecoder.h"
#include "llvm/MC/MCDecoderOps.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/LEB128.h"

#define DEBUG_TYPE "cpu0-disassembler"

using namespace llvm;
using namespace llvm::MCD;

using DecodeStatus = MCDisassembler::DecodeStatus;

template <unsigned ClassID>
static DecodeStatus decodeRegister(MCInst &MI, unsigned Number, uint64_t,
                                   const MCDisassembler *Decoder) {
  const MCRegisterInfo &MRI = *Decoder->getContext().getRegisterInfo();
  for (MCPhysReg Reg : MRI.getRegClass(ClassID))
    if (MRI.getEncodingValue(Reg) == Number) {
      MI.addOperand(MCOperand::createReg(Reg));
      return MCDisassembler::Success;
    }
  return MCDisassembler::Fail;
}

constexpr auto DecodeGPRRegisterClass = decodeRegister<Cpu0::GPRRegClassID>;
constexpr auto DecodeCoprocessorRegisterClass =
    decodeRegister<Cpu0::CoprocessorRegClassID>;

static DecodeStatus DecodeStatusRegisterClass(MCInst &MI, unsigned Number,
                                              uint64_t Address,
                                              const MCDisassembler *Decoder) {
  return decodeRegister<Cpu0::StatusRegClassID>(MI, Number, Address, Decoder);
}

/// For the $sw of jeq and its like, which has no field.
static DecodeStatus DecodeStatusRegisterClass(MCInst &MI,
                                              const MCDisassembler *) {
  MI.addOperand(MCOperand::createReg(Cpu0::SW));
  return MCDisassembler::Success;
}

template <unsigned Bits>
static DecodeStatus decodeSigned(MCInst &MI, unsigned Field, uint64_t,
                                 const MCDisassembler *) {
  MI.addOperand(MCOperand::createImm(SignExtend64<Bits>(Field)));
  return MCDisassembler::Success;
}

#include "Cpu0GenDisassemblerTables.inc"

namespace {

class Cpu0Disassembler : public MCDisassembler {
  endianness Endian;

public:
  Cpu0Disassembler(const MCSubtargetInfo &STI, MCContext &Ctx)
      : MCDisassembler(STI, Ctx),
        Endian(isCpu0LittleEndian(STI.getTargetTriple()) ? endianness::little
                                                         : endianness::big) {}

  DecodeStatus getInstruction(MCInst &MI, uint64_t &Size,
                              ArrayRef<uint8_t> Bytes, uint64_t Address,
                              raw_ostream &) const override {
    Size = std::min<size_t>(Bytes.size(), 4);
    if (Size < 4)
      return Fail;
    uint32_t Word = support::endian::read32(Bytes.data(), Endian);
    return decodeInstruction(DecoderTable32, MI, Word, Address, this, STI);
  }
};

} // namespace

static MCDisassembler *
createDisassembler(const Target &, const MCSubtargetInfo &STI, MCContext &Ctx) {
  return new Cpu0Disassembler(STI, Ctx);
}

extern "C" void LLVMInitializeCpu0Disassembler() {
  for (Target *T : {&getTheCpu0Target(), &getTheCpu0elTarget()})
    TargetRegistry::RegisterMCDisassembler(*T, createDisassembler);
}
