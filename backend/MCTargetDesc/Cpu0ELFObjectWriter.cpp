//===-- Cpu0ELFObjectWriter.cpp - Fixups as relocations -------------------===//

#include "MCTargetDesc/Cpu0Fixups.h"
#include "MCTargetDesc/Cpu0MCTargetDesc.h"
#include "llvm/MC/MCELFObjectWriter.h"
#include "llvm/MC/MCSymbolELF.h"
#include "llvm/MC/MCValue.h"

using namespace llvm;
using namespace llvm::ELF;

namespace {

class Cpu0ELFObjectWriter : public MCELFObjectTargetWriter {
public:
  // Addends go in the relocations (RELA): the field of a lui is too small to
  // hold one, and once the lui is shared no single lower half belongs to it.
  Cpu0ELFObjectWriter()
      : MCELFObjectTargetWriter(/*Is64Bit=*/false, ELFOSABI_NONE, EM_CPU0,
                                /*HasRelocationAddend=*/true) {}

  unsigned getRelocType(const MCFixup &Fixup, const MCValue &Target,
                        bool IsPCRel) const override;

  // Chapter 6.1: A GOT slot belongs to a symbol, not to a place in a section.
  bool needsRelocateWithSymbol(const MCValue &, unsigned Type) const override {
    return Type == R_CPU0_GOT16 || Type == R_CPU0_CALL16 ||
           Type == R_CPU0_GOT_HI16 || Type == R_CPU0_GOT_LO16;
  }
};

} // namespace

unsigned Cpu0ELFObjectWriter::getRelocType(const MCFixup &Fixup,
                                           const MCValue &Target,
                                           bool IsPCRel) const {
  unsigned Kind = Fixup.getKind();
  unsigned Operator = Target.getSpecifier();

  // Chapter 12.1: Nothing else says that an undefined symbol is thread-local.
  if (Operator >= R_CPU0_TLS_GD && Operator <= R_CPU0_TLS_TP_LO16)
    if (const auto *Symbol =
            static_cast<const MCSymbolELF *>(Target.getAddSym()))
      Symbol->setType(STT_TLS);

  if (mc::isRelocation(Kind) && IsPCRel == Fixup.isPCRel())
    return Kind;
  if (Kind == FK_Data_4 && !Operator)
    return IsPCRel ? R_CPU0_PC32 : R_CPU0_32;
  if (Kind == FK_Data_4 && Operator == R_CPU0_GPREL16)
    return R_CPU0_GPREL32;
  if (Kind == FK_Data_2 && !Operator && !IsPCRel)
    return R_CPU0_16;
  if (Kind == FK_Data_1 && !Operator && !IsPCRel)
    return R_CPU0_8;

  reportError(Fixup.getLoc(),
              Kind >= FirstTargetFixupKind
                  ? "an address does not fit 16 bits: take its %hi or %lo"
                  : "no relocation can express this value");
  return R_CPU0_NONE;
}

std::unique_ptr<MCObjectTargetWriter> llvm::createCpu0ELFObjectWriter() {
  return std::make_unique<Cpu0ELFObjectWriter>();
}
