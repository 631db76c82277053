//===-- Textbook.cpp - Objects from the textbook's compiler ---------------===//

#include "linker/Textbook.h"
#include "backend/MCTargetDesc/Cpu0ELF.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {

/// The textbook's linker never resolved these relocations, so the code around
/// them has never run and follows no ABI that we could keep.
static StringRef whyUnsound(uint32_t Type) {
  switch (Type) {
  case R_CPU0_GPREL16:
    return "small-data code; compile it without -cpu0-use-small-section";
  case R_CPU0_GOT16:
  case R_CPU0_CALL16:
  case R_CPU0_GPREL32:
  case R_CPU0_GOT_HI16:
  case R_CPU0_GOT_LO16:
    return "position-independent code; compile it with "
           "-relocation-model=static";
  }
  if (Type >= R_CPU0_TLS_GD && Type <= R_CPU0_TLS_TP_LO16)
    return "thread-local variables; compile it with cpu0-llc";
  return "";
}

/// Without -has-lld, the textbook's assembler resolves a call into another
/// section as if both began at 0, and leaves no relocation. Such a call shows
/// by landing on no symbol of its own section.
static bool hasStrayCall(const ElfFile &Elf) {
  if (count_if(Elf.Sections, std::mem_fn(&ElfSection::holdsCode)) < 2)
    return false;
  DenseSet<std::pair<uint64_t, uint64_t>> Labels, Relocated;
  for (const ElfSymbol &Sym : Elf.Symbols)
    if (Sym.Type != STT_SECTION)
      Labels.insert({Sym.Section, Sym.Value});
  for (const ElfSection &Section : Elf.Sections)
    for (ElfRelocation R : Elf.relocations(Section))
      Relocated.insert({Section.Info, R.Offset});

  constexpr uint32_t Jsub = 0x3b;
  for (auto [Index, Section] : enumerate(Elf.Sections))
    for (size_t At = 0; Section.holdsCode() && At + 4 <= Section.Data.size();
         At += 4) {
      uint32_t Word = support::endian::read32(&Section.Data[At], Elf.Endian);
      if (Word >> 24 == Jsub && !Relocated.contains({Index, At}) &&
          !Labels.contains({Index, At + 4 + SignExtend32<24>(Word)}))
        return true;
    }
  return false;
}

static StringRef whyUnsound(const ElfFile &Elf) {
  for (const ElfSection &Section : Elf.Sections)
    for (ElfRelocation R : Elf.relocations(Section))
      if (Section.Type == SHT_REL && !whyUnsound(R.Type).empty())
        return whyUnsound(R.Type);
  for (const ElfSymbol &Sym : Elf.Symbols)
    if (Sym.Name == "_gp_disp")
      return whyUnsound(R_CPU0_GOT16);
  if (hasStrayCall(Elf))
    return "a call into another section that has no relocation; compile it "
           "with -has-lld";
  return "";
}

void checkTextbookObject(Context &Ctx, const InputFile &File,
                         const ElfFile &Elf) {
  if (StringRef Reason = whyUnsound(Elf); !Reason.empty())
    Ctx.error(File.Name +
              ": only static objects from the textbook's compiler are sound, "
              "and this one has " +
              Reason);
}

void readTextbookAddends(const InputSection &Section,
                         MutableArrayRef<Relocation> All, endianness Endian) {
  // A `lui` holds half of its addend. The rest is in the next `ori` that names
  // the same symbol and reads its register, or else any register.
  constexpr unsigned AnyRegister = 16;
  DenseMap<std::pair<Symbol *, unsigned>, uint16_t> NextLowerHalf;
  for (Relocation &R : reverse(All)) {
    Field F = R.Kind->Place;
    uint32_t Unit = readUnit(F, Section.Data.data() + R.Offset, Endian);
    if (R.Kind->Type == R_CPU0_HI16) {
      uint16_t Lower = NextLowerHalf.lookup_or(
          {R.Sym, Unit >> 20 & 15}, NextLowerHalf.lookup({R.Sym, AnyRegister}));
      R.Addend = Unit << 16 | Lower;
    } else if (R.Kind->Type == R_CPU0_LO16) {
      R.Addend = Unit & 0xffff;
      NextLowerHalf[{R.Sym, Unit >> 16 & 15}] = R.Addend;
      NextLowerHalf[{R.Sym, AnyRegister}] = R.Addend;
    } else if (F.Bits) {
      R.Addend = SignExtend32(Unit, F.Bits);
    }
  }
}

} // namespace cpu0::linker
