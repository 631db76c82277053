//===-- ObjectFile.cpp - The sections and symbols of an object ------------===//

#include "linker/Resolver.h"
#include "llvm/Object/Decompressor.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {
namespace {

/// Larger alignments would pad the output by more than Cpu0 has memory.
constexpr uint32_t MaxAlignment = 1 << 24;

class ObjectReader {
public:
  ObjectReader(Context &Ctx, Resolver &Names, InputFile &File,
               const ElfFile &Elf)
      : Ctx(Ctx), Names(Names), File(File), Elf(Elf) {}

  void run() {
    File.Sections = Ctx.makeArray<InputSection *>(Elf.Sections.size());
    for (auto [Section, Header] : zip(File.Sections, Elf.Sections))
      if (isContent(Header))
        Section = &readSection(Header);

    // Groups come before symbols, as a dropped copy defines nothing.
    SmallVector<std::pair<Group *, uint32_t>> Signatures;
    for (const ElfSection &Header : Elf.Sections)
      if (Header.holdsRelocations())
        attachRelocations(Header);
      else if (Header.Type == SHT_GROUP)
        if (Group *Comdat = readGroup(Header))
          Signatures.emplace_back(Comdat, Header.Info);

    File.Symbols = Ctx.makeArray<Symbol *>(Elf.Symbols.size());
    for (auto [Sym, Entry] : zip(File.Symbols, Elf.Symbols))
      Sym = &readSymbol(Entry);
    for (auto [Comdat, Index] : Signatures)
      Comdat->Signature = File.Symbols[Index];
  }

private:
  void damaged(const Twine &What) {
    Ctx.error(File.Name + ": is damaged: " + What);
  }

  /// Whether a section goes to the output, or only describes the object.
  bool isContent(const ElfSection &Header) const {
    if (is_contained({SHT_NULL, SHT_SYMTAB, SHT_STRTAB, SHT_REL, SHT_RELA,
                      SHT_GROUP, SHT_SYMTAB_SHNDX, SHT_DYNSYM, SHT_DYNAMIC,
                      SHT_HASH},
                     Header.Type))
      return false;
    if (Header.Flags & SHF_ALLOC)
      return true;
    return !(Header.Flags & SHF_EXCLUDE) && Header.Name != ".note.GNU-stack" &&
           !(Ctx.Opts.StripDebug && Header.Name.starts_with(".debug"));
  }

  InputSection &readSection(const ElfSection &Header) {
    InputSection &Section = Ctx.make(InputSection{
        &File, Header.Name, Header.Type, Header.Flags, Header.Alignment,
        Header.Size, Header.EntrySize, Header.Data});
    // An assembler's user rarely says so, but instructions must be aligned.
    if (Header.holdsCode())
      Section.Alignment = std::max(Section.Alignment, 4U);
    checkAlignment(Section.Name, Section.Alignment);
    if (Section.Flags & SHF_COMPRESSED)
      if (Error E = decompress(Section))
        damaged("section '" + Section.Name + "': " + toString(std::move(E)));
    Ctx.Sections.push_back(&Section);
    return Section;
  }

  void checkAlignment(StringRef Name, uint32_t Alignment) {
    if (!isPowerOf2_32(Alignment) || Alignment > MaxAlignment)
      Ctx.error(File.Name + ": the alignment of '" + Name + "' is " +
                Twine(Alignment) + ", not a power of 2 up to 16 MiB");
  }

  Error decompress(InputSection &Section) {
    auto Packed = object::Decompressor::create(
        Section.Name, toStringRef(Section.Data),
        Elf.Endian == endianness::little, /*Is64Bit=*/false);
    if (!Packed)
      return Packed.takeError();
    if (Packed->getDecompressedSize() > 1 << 28)
      return createStringError("it would unpack to more than 256 MiB");
    Section.Flags &= ~SHF_COMPRESSED;
    Section.Alignment = 1;
    Section.Size = Packed->getDecompressedSize();
    return Packed->decompress({Ctx.fill(Section).At, Section.Size});
  }

  void attachRelocations(const ElfSection &Header) {
    bool HasAddends = Header.Type == SHT_RELA;
    if (Header.Info >= File.Sections.size() ||
        Header.Size % (HasAddends ? 12 : 8))
      return damaged("relocation section '" + Header.Name + "' is malformed");
    if (InputSection *Target = File.Sections[Header.Info]) {
      Target->RawRelocations = Header.Data;
      Target->HasAddends = HasAddends;
    }
  }

  Group *readGroup(const ElfSection &Header) {
    auto Word = [&](size_t Index) {
      return support::endian::read32(&Header.Data[Index * 4], Elf.Endian);
    };
    size_t Words = Header.Data.size() / 4;
    if (!Words || Header.Info >= Elf.Symbols.size()) {
      damaged("a section group has no name or no flags");
      return nullptr;
    }
    if (!(Word(0) & GRP_COMDAT))
      return nullptr;

    bool IsFirst =
        Names.claimGroup(Elf.Symbols[Header.Info].Name) || File.IsOptimized;
    Group &Comdat =
        Ctx.make(Group{nullptr, Ctx.makeArray<InputSection *>(Words - 1)});
    size_t Count = 0;
    for (size_t I = 1; I != Words; ++I) {
      if (Word(I) >= File.Sections.size()) {
        damaged("a group holds a section that does not exist");
      } else if (InputSection *Member = File.Sections[Word(I)]) {
        Member->Comdat = &Comdat;
        Member->Fate = IsFirst ? InputSection::Kept : InputSection::Duplicate;
        Comdat.Members[Count++] = Member;
      }
    }
    Comdat.Members = Comdat.Members.take_front(Count);
    return &Comdat;
  }

  Symbol &readSymbol(const ElfSymbol &Entry) {
    Symbol Sym = definitionOf(Entry, File);
    if (Entry.Where == ElfSymbol::InSection)
      Sym.Section = File.Sections[Entry.Section] ? File.Sections[Entry.Section]
                                                 : &leftOut(Entry.Section);
    if (Sym.isLocal())
      return Ctx.make(Sym);
    if (Entry.Where == ElfSymbol::Undefined || Sym.isDropped())
      return Names.referFromObject(Entry, File);
    if (Sym.State == Symbol::Common)
      checkAlignment(Sym.Name, Sym.Value);
    Symbol &Global = Names.define(Sym);
    // Calls between files of bitcode no longer look like references.
    if (File.IsOptimized && Names.isRedirected(Entry.Name))
      return Names.referFromObject(Entry, File);
    return Global;
  }

  /// Stands for a section that isContent() refused, for a symbol in it.
  InputSection &leftOut(uint32_t Index) {
    InputSection &Section = Ctx.make(
        InputSection{&File, Elf.Sections[Index].Name, SHT_NOBITS, 0, 1});
    Section.Fate = InputSection::Discarded;
    return Section;
  }

  Context &Ctx;
  Resolver &Names;
  InputFile &File;
  const ElfFile &Elf;
};

} // namespace

void readObject(Context &Ctx, Resolver &Names, InputFile &File,
                const ElfFile &Elf) {
  ObjectReader(Ctx, Names, File, Elf).run();
}

} // namespace cpu0::linker
