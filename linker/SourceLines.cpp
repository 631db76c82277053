//===-- SourceLines.cpp - From an address to a line of source -------------===//

#include "linker/SourceLines.h"
#include "linker/Architecture.h"
#include "llvm/DebugInfo/DWARF/DWARFCompileUnit.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"

using namespace llvm;

namespace cpu0::linker {

static void ignore(Error E) { consumeError(std::move(E)); }

SourceLines::SourceLines(const ElfFile &Elf) {
  bool IsObject = Elf.Type == ELF::ET_REL;
  uint32_t Free = 0;
  for (const ElfSection &Section : Elf.Sections) {
    bool NeedsAddress = IsObject && Section.Flags & ELF::SHF_ALLOC;
    Addresses.push_back(NeedsAddress ? Free : Section.Address);
    Free += NeedsAddress ? Section.Size : 0;
  }

  DenseMap<uint64_t, MutableArrayRef<uint8_t>> Copies;
  for (auto [Index, Section] : enumerate(Elf.Sections)) {
    if (!Section.Name.starts_with(".debug_") ||
        Section.Flags & (ELF::SHF_GROUP | ELF::SHF_COMPRESSED) ||
        Tables.contains(Section.Name.drop_front()))
      continue;
    auto Copy = WritableMemoryBuffer::getNewMemBuffer(Section.Data.size());
    copy(Section.Data, Copy->getBufferStart());
    Copies[Index] = {reinterpret_cast<uint8_t *>(Copy->getBufferStart()),
                     Section.Data.size()};
    Tables[Section.Name.drop_front()] = std::move(Copy);
  }
  for (const ElfSection &Section : Elf.Sections)
    if (IsObject && Section.holdsRelocations() && Copies.contains(Section.Info))
      relocateTable(Elf, Section, Copies[Section.Info]);

  // Damaged debug information costs only the lines.
  Dwarf = DWARFContext::create(
      Tables, /*AddrSize=*/4, Elf.Endian == endianness::little, ignore, ignore);
}

SourceLines::~SourceLines() = default;

void SourceLines::relocateTable(const ElfFile &Elf,
                                const ElfSection &Relocations,
                                MutableArrayRef<uint8_t> Table) const {
  Expected<const Architecture &> Arch = findArchitecture(Elf.Machine);
  if (!Arch)
    return ignore(Arch.takeError());
  for (ElfRelocation R : Elf.relocations(Relocations)) {
    const RelocationKind *Kind = Arch->findKind(R.Type);
    if (!Kind || R.Symbol >= Elf.Symbols.size() ||
        uint64_t(R.Offset) + Kind->Place.Bytes > Table.size())
      continue;
    const ElfSymbol &Sym = Elf.Symbols[R.Symbol];
    uint8_t *Place = Table.data() + R.Offset;
    Operands O{Addresses[Sym.Section] + Sym.Value, R.Addend};
    if (Relocations.Type == ELF::SHT_REL)
      O.A = readUnit(Kind->Place, Place, Elf.Endian);
    ignore(relocate(*Kind, O, Place, Elf.Endian));
  }
}

void SourceLines::dump(raw_ostream &OS) const {
  DIDumpOptions Parts;
  Parts.DumpType = DIDT_DebugInfo | DIDT_DebugLine;
  Parts.ShowChildren = true;
  Dwarf->dump(OS, Parts);
}

std::optional<SourceLine> SourceLines::find(unsigned Section,
                                            uint32_t Offset) const {
  // The line table alone: LLVM's usual lookup also walks the tree of entries,
  // and crashes if that is damaged.
  uint32_t Address = Addresses[Section] + Offset;
  DWARFCompileUnit *Unit = Dwarf->getCompileUnitForCodeAddress(Address);
  const auto *Table = Unit ? Dwarf->getLineTableForUnit(Unit) : nullptr;
  if (!Table)
    return std::nullopt;
  using Kind = DILineInfoSpecifier::FileLineInfoKind;
  auto Find = [&](Kind Form) {
    DILineInfo Line;
    Table->getFileLineInfoForAddress({Address}, /*Approximate=*/false,
                                     Unit->getCompilationDir(), Form, Line);
    return Line;
  };
  DILineInfo Line = Find(Kind::RelativeFilePath);
  if (!Line.Line)
    return std::nullopt;
  return SourceLine{Line.FileName, Find(Kind::AbsoluteFilePath).FileName,
                    Line.Line};
}

} // namespace cpu0::linker
