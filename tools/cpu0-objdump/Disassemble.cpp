//===-- Disassemble.cpp - Code, with labels and source --------------------===//

#include "linker/Disassembly.h"
#include "linker/SourceLines.h"
#include "tools/cpu0-objdump/Dumper.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

using namespace llvm;
using namespace llvm::ELF;
using namespace cpu0::linker;

namespace cpu0 {

class Dumper::Listing {
public:
  explicit Listing(Dumper &D)
      : D(D), Elf(D.Elf), Options(D.Options), OS(D.OS),
        Code(D.Arch.triple(Elf.Endian), Options.CPU),
        Labels(Elf.Sections.size()), Relocations(Elf.Sections.size()) {
    if (Options.Lines || Options.Source)
      Lines.emplace(Elf);
    findLabels();
    labelPlt();
    for (const ElfSection &Table : Elf.Sections)
      if (Elf.Type == ET_REL && Table.Info < Relocations.size())
        for (ElfRelocation R : Elf.relocations(Table))
          Relocations[Table.Info].emplace(R.Offset, R);
  }

  void printSection(unsigned Index) {
    const ElfSection &Section = Elf.Sections[Index];
    bool HasTitle = false;
    for (auto Label = Labels[Index].begin(); Label != Labels[Index].end();) {
      const auto &[Offset, Name] = *Label++;
      uint64_t End = Label == Labels[Index].end() ? Section.Size : Label->first;
      uint64_t Base = Section.Address;
      if (Base + End <= Options.Start || Base + Offset >= Options.Stop ||
          !(Options.Symbols.empty() || is_contained(Options.Symbols, Name)))
        continue;
      if (!std::exchange(HasTitle, true))
        OS << "\nDisassembly of section " << Section.Name << ":\n";
      OS << '\n';
      if (Options.Addresses)
        OS << formatv("{0:x-8} ", Base + Offset);
      OS << '<' << Name << ">:\n";
      LastLine.reset();
      for (uint64_t At = Offset; At < End; At += 4)
        if (Base + At >= Options.Start && Base + At < Options.Stop)
          printWord(Index, At,
                    Section.Data.slice(At, std::min<uint64_t>(4, End - At)));
    }
  }

private:
  /// Of several names for a place, a global one wins, and the section's loses.
  void findLabels() {
    for (const ElfSymbol &Sym :
         reverse(Elf.Symbols.empty() ? Elf.DynamicSymbols : Elf.Symbols)) {
      const ElfSection &Section = Elf.Sections[Sym.Section];
      uint32_t Offset = Sym.Value - Section.Address;
      if (Sym.Section && !Sym.Name.empty() && Sym.Type != STT_SECTION &&
          Offset < Section.Size)
        Labels[Sym.Section].try_emplace(Offset, D.nameOf(Sym.Name));
    }
    for (auto [Names, Section] : zip(Labels, Elf.Sections))
      Names.try_emplace(0, Section.Name);
  }

  /// The entries of the PLT are in the order of their relocations.
  void labelPlt() {
    auto Named = [&](StringRef Name) {
      return find_if(Elf.Sections,
                     [&](const ElfSection &S) { return S.Name == Name; });
    };
    auto Plt = Named(".plt"), Table = Named(".rela.plt");
    if (Plt == Elf.Sections.end() || Table == Elf.Sections.end())
      return;
    uint64_t Size = 4 * D.Arch.pltEntry(0, 0).size(), Offset = 0;
    for (ElfRelocation R : Elf.relocations(*Table))
      if (Size && Offset < Plt->Size)
        Labels[Plt - Elf.Sections.begin()]
              [std::exchange(Offset, Offset + Size)] =
                  D.targetOf(R, /*Dynamic=*/true) + "@plt";
  }

  /// "<main+0x8>". In an object, every section starts at 0.
  std::string describe(unsigned From, uint32_t Address) const {
    auto Holds = [&](const ElfSection &S) {
      return S.holdsCode() && Address - S.Address < S.Size;
    };
    size_t Index = From;
    if (!Holds(Elf.Sections[From]))
      Index = Elf.Type == ET_REL
                  ? Labels.size()
                  : find_if(Elf.Sections, Holds) - Elf.Sections.begin();
    if (Index == Labels.size())
      return "";
    uint32_t Offset = Address - Elf.Sections[Index].Address;
    auto &[Start, Name] = *std::prev(Labels[Index].upper_bound(Offset));
    return " <" + Name + (Offset == Start ? "" : "+" + hex(Offset - Start)) +
           ">";
  }

  void printWord(unsigned Index, uint32_t Offset, ArrayRef<uint8_t> Bytes) {
    uint32_t Address = Elf.Sections[Index].Address + Offset;
    auto Patches =
        make_range(Relocations[Index].lower_bound(Offset),
                   Relocations[Index].lower_bound(Offset + Bytes.size()));
    if (Lines)
      printSource(Lines->find(Index, Offset));
    if (Options.Addresses)
      OS << format("%8x:", Address);
    if (Options.RawBytes) {
      for (uint8_t Byte : Bytes)
        OS << ' ' << hexdigit(Byte >> 4, true) << hexdigit(Byte & 15, true);
      OS.indent(3 * (4 - Bytes.size()) + 2);
    }
    OS << '\t';

    // A branch that is yet to be relocated has no target to show.
    if (std::optional<MCInst> Inst = Code.decode(Bytes); !Inst)
      OS << "<unknown>";
    else if (!Patches.empty())
      OS << Code.print(*Inst);
    else if (std::optional<uint32_t> Target = Code.target(*Inst, Address))
      OS << Code.print(*Inst, Address) << describe(Index, *Target);
    else
      OS << Code.print(*Inst, Address);
    OS << '\n';
    if (Options.Relocations)
      for (auto &[Place, R] : Patches)
        OS << formatv("\t\t\t{0:x-8}:  {1}\t{2}\n", Place, D.typeOf(R),
                      D.targetOf(R, /*Dynamic=*/false));
  }

  void printSource(std::optional<SourceLine> Line) {
    if (!Line || (LastLine && LastLine->Number == Line->Number &&
                  LastLine->Path == Line->Path))
      return;
    LastLine = Line;
    ArrayRef<StringRef> Text = sourceOf(Line->Path);
    bool ShowsText = Options.Source && Line->Number <= Text.size();
    if (Options.Lines || !ShowsText)
      OS << "; " << Line->Path << ':' << Line->Number << '\n';
    if (ShowsText)
      OS << "; " << Text[Line->Number - 1].rtrim() << '\n';
  }

  ArrayRef<StringRef> sourceOf(StringRef Path) {
    auto [Entry, IsNew] = Sources.try_emplace(Path);
    SourceFile &File = Entry->second;
    if (IsNew && Options.Source && sys::fs::is_regular_file(Path))
      if (auto Buffer = expectedToOptional(openFile(Path))) {
        File.Buffer = std::move(*Buffer);
        StringRef Text = File.Buffer->getBuffer();
        Text.consume_front("\xef\xbb\xbf");
        Text.split(File.Lines, '\n');
      }
    return File.Lines;
  }

  struct SourceFile {
    std::unique_ptr<MemoryBuffer> Buffer;
    SmallVector<StringRef, 0> Lines;
  };

  Dumper &D;
  const ElfFile &Elf;
  const DumpOptions &Options;
  raw_ostream &OS;
  Disassembly Code;
  // For each section, by offset.
  std::vector<std::map<uint32_t, std::string>> Labels;
  std::vector<std::multimap<uint32_t, ElfRelocation>> Relocations;
  std::optional<SourceLines> Lines;
  std::optional<SourceLine> LastLine;
  StringMap<SourceFile> Sources;
};

void Dumper::disassemble() {
  Listing Text(*this);
  for (auto [Index, Section] : enumerate(Elf.Sections))
    if (!Section.Data.empty() && isSelected(Section) &&
        (Section.holdsCode() || Options.AllSections ||
         !Options.Sections.empty()))
      Text.printSection(Index);
}

} // namespace cpu0
