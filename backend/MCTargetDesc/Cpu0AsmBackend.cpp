//===-- Cpu0AsmBackend.cpp - Fills in fixups ------------------------------===//

#include "MCTargetDesc/Cpu0Fixups.h"
#include "MCTargetDesc/Cpu0MCTargetDesc.h"
#include "TargetInfo/Cpu0TargetInfo.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCValue.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace {

class Cpu0AsmBackend : public MCAsmBackend {
public:
  explicit Cpu0AsmBackend(endianness Endian) : MCAsmBackend(Endian) {}

  MCFixupKindInfo getFixupKindInfo(MCFixupKind Kind) const override;
  void applyFixup(const MCFragment &F, const MCFixup &Fixup,
                  const MCValue &Target, uint8_t *Data, uint64_t Value,
                  bool IsResolved) override;

  bool writeNopData(raw_ostream &OS, uint64_t Count,
                    const MCSubtargetInfo *) const override {
    OS.write_zeros(Count); // A nop is all zeros.
    return true;
  }

  std::unique_ptr<MCObjectTargetWriter>
  createObjectTargetWriter() const override {
    return createCpu0ELFObjectWriter();
  }

private:
  uint64_t getFieldValue(const MCFixup &Fixup, int64_t Value) const;
};

} // namespace

MCFixupKindInfo Cpu0AsmBackend::getFixupKindInfo(MCFixupKind Kind) const {
  if (Kind >= FK_NONE && Kind < FirstTargetFixupKind)
    return MCAsmBackend::getFixupKindInfo(Kind);
  // Every field ends at bit 0, which big endian stores last.
  uint8_t Bits = Kind == ELF::R_CPU0_PC24 ? 24 : 16;
  uint8_t Offset = Endian == endianness::big ? 32 - Bits : 0;
  return {"immediate", Offset, Bits, 0};
}

/// Returns what the fixup's field holds for \p Value, which must fit.
uint64_t Cpu0AsmBackend::getFieldValue(const MCFixup &Fixup,
                                       int64_t Value) const {
  unsigned Bits = getFixupKindInfo(Fixup.getKind()).TargetSize;
  auto Within = [&](int64_t Min, int64_t Max) {
    if (Value < Min || Value > Max)
      getContext().reportError(
          Fixup.getLoc(),
          formatv("{0} {1} is out of range: it must be from {2} to {3}",
                  Fixup.isPCRel() ? "branch offset" : "value", Value, Min,
                  Max));
    return Value;
  };

  switch (Fixup.getKind()) {
  case ELF::R_CPU0_HI16:
    return Value >> 16;
  case ELF::R_CPU0_HA16:
    return (Value + 0x8000) >> 16;
  case ELF::R_CPU0_LO16:
  case FK_Data_8:
    return Value;
  case ELF::R_CPU0_PC16:
  case ELF::R_CPU0_PC24:
    if (Value % 4 != 0)
      getContext().reportError(Fixup.getLoc(),
                               "branch target is not aligned to 4 bytes");
    [[fallthrough]];
  case Cpu0::fixup_simm16:
    return Within(minIntN(Bits), maxIntN(Bits));
  case Cpu0::fixup_uimm16:
    return Within(0, maxUIntN(Bits));
  default: // Data may be signed or unsigned.
    return Within(minIntN(Bits), maxUIntN(Bits));
  }
}

void Cpu0AsmBackend::applyFixup(const MCFragment &F, const MCFixup &Fixup,
                                const MCValue &Target, uint8_t *Data,
                                uint64_t Value, bool IsResolved) {
  // A relocation carries its addend, so the field stays zero.
  if (!IsResolved)
    return maybeAddReloc(F, Fixup, Target, Value, IsResolved);

  MCFixupKindInfo Field = getFixupKindInfo(Fixup.getKind());
  unsigned Bytes = Field.TargetSize / 8;
  if (Bytes == 0)
    return;
  Value = getFieldValue(Fixup, Value);
  Data += Field.TargetOffset / 8;
  for (unsigned I = 0; I < Bytes; ++I)
    Data[Endian == endianness::big ? Bytes - 1 - I : I] = Value >> (8 * I);
}

MCAsmBackend *llvm::createCpu0AsmBackend(const Target &,
                                         const MCSubtargetInfo &STI,
                                         const MCRegisterInfo &,
                                         const MCTargetOptions &) {
  return new Cpu0AsmBackend(isCpu0LittleEndian(STI.getTargetTriple())
                                ? endianness::little
                                : endianness::big);
}
