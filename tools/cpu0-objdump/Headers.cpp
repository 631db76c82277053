//===-- Headers.cpp - Headers, symbols, relocations and bytes -------------===//

#include "backend/MCTargetDesc/Cpu0ELF.h"
#include "tools/cpu0-objdump/Dumper.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::ELF;
using namespace cpu0::linker;

namespace cpu0 {

std::string Dumper::nameOf(StringRef Symbol) const {
  return Options.Demangle ? demangle(Symbol) : Symbol.str();
}

std::string Dumper::typeOf(ElfRelocation R) const {
  const RelocationKind *Kind = Arch.findKind(R.Type);
  return Kind ? Kind->Name : "unknown:" + utostr(R.Type);
}

std::string Dumper::targetOf(ElfRelocation R, bool Dynamic) const {
  ArrayRef<ElfSymbol> Table = Dynamic ? Elf.DynamicSymbols : Elf.Symbols;
  std::string Text = !R.Symbol                 ? "*ABS*"
                     : R.Symbol < Table.size() ? nameOf(Table[R.Symbol].Name)
                                               : "*BAD*";
  if (R.Addend)
    Text += (R.Addend < 0 ? "-" : "+") + hex(std::abs(int64_t(R.Addend)));
  return Text;
}

static std::string describeFlags(uint32_t Flags) {
  if (!(Flags & EF_CPU0_ALWAYS))
    return "from the textbook's compiler";
  return std::string(Flags & EF_CPU0_32II ? "cpu032II" : "cpu032I") +
         (Flags & EF_CPU0_STACK_ARGUMENTS ? ", stack arguments" : "") +
         (Flags & EF_CPU0_PIC ? ", position-independent" : "");
}

void Dumper::printFileHeader() {
  OS << "architecture: " << Arch.triple(Elf.Endian).split('-').first << '\n'
     << formatv("flags: {0:x8}", Elf.Flags);
  if (Elf.Machine == EM_CPU0)
    OS << " (" << describeFlags(Elf.Flags) << ')';
  OS << formatv("\nstart address: {0:x8}\n", Elf.Entry);
}

static std::string segmentName(uint32_t Type) {
  switch (Type) {
  case PT_LOAD:
    return "LOAD";
  case PT_DYNAMIC:
    return "DYNAMIC";
  case PT_TLS:
    return "TLS";
  case PT_GNU_EH_FRAME:
    return "EH_FRAME";
  }
  return hex(Type);
}

void Dumper::printProgramHeaders() {
  OS << "\nProgram Header:\n";
  for (const ElfSegment &S : Elf.Segments)
    OS << formatv("{0,8} off    {1:x8} vaddr {2:x8} paddr {3:x8} align 2**{4}\n"
                  "         filesz {5:x8} memsz {6:x8} flags {7}{8}{9}\n",
                  segmentName(S.Type), S.Offset, S.Address, S.LoadAddress,
                  Log2_32(std::max(S.Alignment, 1U)), S.Data.size(), S.Size,
                  S.Flags & PF_R ? 'r' : '-', S.Flags & PF_W ? 'w' : '-',
                  S.Flags & PF_X ? 'x' : '-');
}

static std::string tagName(uint32_t Tag) {
  switch (Tag) {
#define DYNAMIC_TAG_MARKER(Name, Number)
#define AARCH64_DYNAMIC_TAG(Name, Number)
#define HEXAGON_DYNAMIC_TAG(Name, Number)
#define MIPS_DYNAMIC_TAG(Name, Number)
#define PPC_DYNAMIC_TAG(Name, Number)
#define PPC64_DYNAMIC_TAG(Name, Number)
#define RISCV_DYNAMIC_TAG(Name, Number)
#define DYNAMIC_TAG(Name, Number)                                              \
  case Number:                                                                 \
    return #Name;
#include "llvm/BinaryFormat/DynamicTags.def"
  }
  return hex(Tag);
}

void Dumper::printDynamicSection() {
  if (!Elf.findSection(SHT_DYNAMIC))
    return;
  OS << "\nDynamic Section:\n";
  auto HoldsString = {DT_NEEDED, DT_SONAME, DT_RUNPATH};
  for (uint32_t Tag : HoldsString)
    for (StringRef Text : Elf.dynamicStrings(Tag))
      OS << formatv("  {0,-12} {1}\n", tagName(Tag), Text);
  for (auto [Tag, Value] : Elf.dynamicEntries())
    if (Tag != DT_NULL && !is_contained(HoldsString, Tag))
      OS << formatv("  {0,-12} {1:x8}\n", tagName(Tag), Value);
}

static StringRef contentOf(const ElfSection &Section) {
  if (Section.Flags & SHF_EXECINSTR)
    return "TEXT";
  if (Section.Flags & SHF_ALLOC)
    return Section.Type == SHT_NOBITS ? "BSS" : "DATA";
  return Section.Name.starts_with(".debug") ? "DEBUG" : "";
}

static uint32_t loadAddressOf(const ElfFile &Elf, const ElfSection &Section) {
  for (const ElfSegment &S : Elf.Segments)
    if (S.Type == PT_LOAD && Section.Flags & SHF_ALLOC &&
        Section.Address - S.Address < S.Size)
      return S.LoadAddress + (Section.Address - S.Address);
  return Section.Address;
}

void Dumper::printSectionHeaders() {
  size_t Width = 13;
  for (const ElfSection &Section : Elf.Sections)
    Width = std::max(Width, Section.Name.size());
  OS << "\nSections:\nIdx " << left_justify("Name", Width)
     << " Size     VMA      LMA      Type\n";
  for (auto [Index, Section] : enumerate(Elf.Sections))
    if (isSelected(Section))
      OS << formatv("{0,3} ", Index) << left_justify(Section.Name, Width)
         << formatv(" {0:x-8} {1:x-8} {2:x-8} {3}\n", Section.Size,
                    Section.Address, loadAddressOf(Elf, Section),
                    contentOf(Section));
}

static std::string symbolFlags(const ElfSymbol &Sym, bool Dynamic) {
  std::string Flags(7, ' ');
  if (Sym.Binding == STB_WEAK)
    Flags[1] = 'w';
  else if (Sym.Where != ElfSymbol::Undefined)
    Flags[0] = Sym.Binding == STB_LOCAL ? 'l' : 'g';
  if (Dynamic || Sym.Type == STT_FILE || Sym.Type == STT_SECTION)
    Flags[5] = Dynamic ? 'D' : 'd';
  if (Sym.Type == STT_FUNC || Sym.Type == STT_FILE)
    Flags[6] = Sym.Type == STT_FUNC ? 'F' : 'f';
  else if (Sym.Type == STT_OBJECT || Sym.Type == STT_COMMON)
    Flags[6] = 'O';
  return Flags;
}

void Dumper::printSymbols(bool Dynamic) {
  OS << (Dynamic ? "\nDYNAMIC SYMBOL TABLE:\n" : "\nSYMBOL TABLE:\n");
  ArrayRef<ElfSymbol> Table = Dynamic ? Elf.DynamicSymbols : Elf.Symbols;
  for (const ElfSymbol &Sym : Table.drop_front(!Table.empty())) {
    StringRef Places[] = {"*UND*", Elf.Sections[Sym.Section].Name, "*ABS*",
                          "*COM*"};
    StringRef Visibilities[] = {"", ".internal ", ".hidden ", ".protected "};
    OS << formatv("{0:x-8} {1} {2}\t{3:x-8} {4}{5}\n", Sym.Value,
                  symbolFlags(Sym, Dynamic), Places[Sym.Where], Sym.Size,
                  Visibilities[Sym.Visibility], nameOf(Sym.Name));
  }
}

void Dumper::printRelocations(bool Dynamic) {
  StringRef Heads = "OFFSET   TYPE                     VALUE\n";
  if (Dynamic)
    OS << "\nDYNAMIC RELOCATION RECORDS\n" << Heads;
  for (const ElfSection &Table : Elf.Sections) {
    if (!Table.holdsRelocations() || Dynamic != bool(Table.Flags & SHF_ALLOC))
      continue;
    if (!Dynamic) {
      if (Table.Info >= Elf.Sections.size() ||
          !isSelected(Elf.Sections[Table.Info]))
        continue;
      OS << "\nRELOCATION RECORDS FOR [" << Elf.Sections[Table.Info].Name
         << "]:\n"
         << Heads;
    }
    for (ElfRelocation R : Elf.relocations(Table))
      OS << formatv("{0:x-8} {1,-24} {2}\n", R.Offset, typeOf(R),
                    targetOf(R, Dynamic));
  }
}

void Dumper::printContents() {
  for (const ElfSection &Section : Elf.Sections) {
    if (Section.Data.empty() || !isSelected(Section))
      continue;
    OS << "Contents of section " << Section.Name << ":\n";
    for (size_t At = 0; At < Section.Data.size(); At += 16) {
      uint64_t Address = Section.Address + At;
      if (Address + 16 <= Options.Start || Address >= Options.Stop)
        continue;
      StringRef Row = toStringRef(Section.Data).substr(At, 16);
      OS << formatv(" {0:x-4}", Address);
      for (size_t Word = 0; Word != 16; Word += 4)
        OS << ' ' << left_justify(toHex(Row.substr(Word, 4), true), 8);
      OS << "  ";
      for (char C : Row)
        OS << (isPrint(C) ? C : '.');
      OS << '\n';
    }
  }
}

} // namespace cpu0
