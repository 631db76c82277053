//===-- ElfFile.cpp - A 32-bit ELF file in host byte order ----------------===//

#include "linker/ElfFile.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/ELF.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {
namespace {

template <typename ELFT> class Parser {
public:
  Parser(const object::ELFFile<ELFT> &In, ElfFile &Out) : In(In), Out(Out) {}

  Error run(bool Tables) {
    const auto &Header = In.getHeader();
    Out.Endian = ELFT::Endianness;
    Out.Type = Header.e_type;
    Out.Machine = Header.e_machine;
    Out.Flags = Header.e_flags;
    Out.Entry = Header.e_entry;
    if (!Tables)
      return readSegments();
    if (Error E = In.sections().moveInto(Headers))
      return E;
    if (Error E = readSections())
      return E;
    for (const auto &Table : Headers)
      if (Table.sh_type == SHT_SYMTAB || Table.sh_type == SHT_DYNSYM)
        if (Error E = readSymbols(Table))
          return E;
    return readSegments();
  }

private:
  Error readSections() {
    StringRef Names;
    if (Error E = In.getSectionStringTable(Headers).moveInto(Names))
      return E;
    Out.Sections.reserve(Headers.size());
    for (const auto &H : Headers) {
      ElfSection Section{
          {},          {},        H.sh_type,
          H.sh_flags,  H.sh_addr, H.sh_size,
          H.sh_link,   H.sh_info, std::max<uint32_t>(H.sh_addralign, 1),
          H.sh_entsize};
      if (Error E = In.getSectionName(H, Names).moveInto(Section.Name))
        return E;
      if (H.sh_type == SHT_NULL)
        Section.Size = 0;
      else if (H.sh_type != SHT_NOBITS)
        if (Error E = In.getSectionContents(H).moveInto(Section.Data))
          return E;
      if (!isPowerOf2_32(Section.Alignment))
        return createStringError("the alignment of section '" + Section.Name +
                                 "' is not a power of 2");
      if (H.sh_type == SHT_SYMTAB_SHNDX)
        if (Error E = In.getSHNDXTable(H, Headers).moveInto(LargeIndices))
          return E;
      Out.Sections.push_back(Section);
    }
    return Error::success();
  }

  Error readSymbols(const typename ELFT::Shdr &Table) {
    typename ELFT::SymRange Symbols;
    StringRef Names;
    if (Error E = In.symbols(&Table).moveInto(Symbols))
      return E;
    if (Error E = In.getStringTableForSymtab(Table, Headers).moveInto(Names))
      return E;
    auto &List = Table.sh_type == SHT_SYMTAB ? Out.Symbols : Out.DynamicSymbols;
    List.reserve(Symbols.size());
    for (const auto &S : Symbols) {
      ElfSymbol Sym{{},         S.st_value,     S.st_size,   0,
                    placeOf(S), S.getBinding(), S.getType(), S.getVisibility()};
      if (Error E = S.getName(Names).moveInto(Sym.Name))
        return E;
      if (Error E = In.getSectionIndex(S, Symbols, LargeIndices)
                        .moveInto(Sym.Section))
        return E;
      if (Sym.Where == ElfSymbol::InSection &&
          (!Sym.Section || Sym.Section >= Headers.size()))
        return createStringError("symbol '" + Sym.Name +
                                 "' is in a section that does not exist");
      if (Sym.Type == STT_SECTION)
        Sym.Name = Out.Sections[Sym.Section].Name;
      List.push_back(Sym);
    }
    return Error::success();
  }

  static ElfSymbol::Place placeOf(const typename ELFT::Sym &S) {
    if (S.isUndefined())
      return ElfSymbol::Undefined;
    if (S.st_shndx == SHN_COMMON)
      return ElfSymbol::Common;
    return S.isAbsolute() ? ElfSymbol::Absolute : ElfSymbol::InSection;
  }

  Error readSegments() {
    typename ELFT::PhdrRange Segments;
    if (Error E = In.program_headers().moveInto(Segments))
      return E;
    for (const auto &H : Segments) {
      ElfSegment Segment{{},        H.p_type,  H.p_flags, H.p_offset,
                         H.p_vaddr, H.p_paddr, H.p_memsz, H.p_align};
      if (Error E = In.getSegmentContents(H).moveInto(Segment.Data))
        return E;
      if (H.p_type == PT_LOAD && H.p_filesz > H.p_memsz)
        return createStringError("a segment is larger in the file than in "
                                 "memory");
      Out.Segments.push_back(Segment);
    }
    return Error::success();
  }

  const object::ELFFile<ELFT> &In;
  ElfFile &Out;
  typename ELFT::ShdrRange Headers;
  ArrayRef<typename ELFT::Word> LargeIndices;
};

template <typename ELFT>
Error parseAs(StringRef Bytes, bool Tables, ElfFile &Out) {
  auto In = object::ELFFile<ELFT>::create(Bytes);
  return In ? Parser<ELFT>(*In, Out).run(Tables) : In.takeError();
}

/// What is wrong with the first bytes, or nothing.
StringRef whyForeign(StringRef Bytes) {
  if (Bytes.empty())
    return "is empty";
  if (identify_magic(Bytes) == file_magic::bitcode)
    return "is LLVM bitcode, not an ELF file; compile it with cpu0-llc "
           "-filetype=obj";
  if (identify_magic(Bytes) == file_magic::archive)
    return "is an archive, not an ELF file";
  if (!Bytes.starts_with(ElfMagic))
    return "is not an ELF file";
  if (object::getElfArchType(Bytes).first == ELFCLASS64)
    return "is a 64-bit ELF file, for another machine than Cpu0";
  return "";
}

} // namespace

Expected<ElfFile> ElfFile::parse(MemoryBufferRef Buffer, bool Tables) {
  StringRef Bytes = Buffer.getBuffer(), Name = Buffer.getBufferIdentifier();
  if (StringRef Reason = whyForeign(Bytes); !Reason.empty())
    return createStringError(Name + ": " + Reason);
  ElfFile File;
  if (Error E = object::getElfArchType(Bytes).second == ELFDATA2LSB
                    ? parseAs<object::ELF32LE>(Bytes, Tables, File)
                    : parseAs<object::ELF32BE>(Bytes, Tables, File))
    return createStringError(
        Name + ": is truncated or damaged: " + toString(std::move(E)));
  return File;
}

template <typename T>
static const T *findByType(const std::vector<T> &All, uint32_t Type) {
  auto Found = find_if(All, [&](const T &Item) { return Item.Type == Type; });
  return Found == All.end() ? nullptr : &*Found;
}

const ElfSection *ElfFile::findSection(uint32_t Type) const {
  return findByType(Sections, Type);
}

const ElfSegment *ElfFile::findSegment(uint32_t Type) const {
  return findByType(Segments, Type);
}

std::vector<std::pair<uint32_t, uint32_t>> ElfFile::dynamicEntries() const {
  std::vector<std::pair<uint32_t, uint32_t>> Entries;
  if (const ElfSection *Table = findSection(SHT_DYNAMIC))
    for (size_t At = 0; At + 8 <= Table->Data.size(); At += 8)
      Entries.emplace_back(
          support::endian::read32(&Table->Data[At], Endian),
          support::endian::read32(&Table->Data[At + 4], Endian));
  return Entries;
}

uint32_t ElfFile::dynamicValue(uint32_t Wanted) const {
  for (auto [Tag, Value] : dynamicEntries())
    if (Tag == Wanted)
      return Value;
  return 0;
}

std::vector<StringRef> ElfFile::dynamicStrings(uint32_t Wanted) const {
  std::vector<StringRef> Strings;
  const ElfSection *Table = findSection(SHT_DYNAMIC);
  if (!Table || Table->Link >= Sections.size())
    return Strings;
  StringRef All = toStringRef(Sections[Table->Link].Data);
  for (auto [Tag, Offset] : dynamicEntries())
    if (Tag == Wanted)
      Strings.push_back(All.substr(Offset).split('\0').first);
  return Strings;
}

Expected<MemoryBufferRef> contentsOf(const object::Archive::Child &Member) {
  Expected<MemoryBufferRef> Buffer = Member.getMemoryBufferRef();
  const object::Archive &Whole = *Member.getParent();
  if (Buffer && !Whole.isThin() &&
      Member.getDataOffset() + Buffer->getBufferSize() > Whole.getData().size())
    return createStringError("it ends inside its member " +
                             Buffer->getBufferIdentifier());
  return Buffer;
}

Expected<std::unique_ptr<MemoryBuffer>> openFile(const Twine &Path) {
  auto Buffer = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                      /*RequiresNullTerminator=*/false);
  if (!Buffer)
    return createStringError("cannot read '" + Path +
                             "': " + Buffer.getError().message());
  return std::move(*Buffer);
}

} // namespace cpu0::linker
