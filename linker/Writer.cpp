//===-- Writer.cpp - The output file --------------------------------------===//
//
// An ELF file is its header, the program headers, the segments, the sections
// that are not loaded, and the section headers. A raw binary is the loaded
// sections' bytes alone, from the lowest load address on.
//
//===----------------------------------------------------------------------===//

#include "linker/Phases.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {

OutputSection &addTable(Context &Ctx, InputSection &Table) {
  OutputSection &Output =
      Ctx.Layout.Sections.emplace_back(OutputSection{Table.Name});
  Output.Inputs = {&Table};
  Output.Type = Table.Type;
  Output.Flags = Table.Flags;
  Output.Size = Table.Size;
  Output.Alignment = Table.Alignment;
  Output.EntrySize = Table.EntrySize;
  Ctx.Outputs.push_back(&Output);
  Output.Index = Ctx.Outputs.size();
  Table.Output = &Output;
  return Output;
}

OutputSection &addStrings(Context &Ctx, StringRef Name,
                          const StringTable &Strings) {
  InputSection &Table = Ctx.makeSection(Name, SHT_STRTAB, 0, /*Alignment=*/1);
  Table.Data = arrayRefFromStringRef(Ctx.keep(Strings.Bytes));
  Table.Size = Table.Data.size();
  return addTable(Ctx, Table);
}

static bool isWritten(const Context &Ctx, const OutputSection &Section) {
  return Section.hasBytes() && (Section.isLoaded() || !Ctx.Opts.Binary);
}

static uint64_t planBinary(Context &Ctx) {
  uint64_t Start = ~0ULL, Size = 0;
  for (const OutputSection *Section : Ctx.Outputs)
    if (isWritten(Ctx, *Section))
      Start = std::min(Start, Section->LoadAddress);
  for (OutputSection *Section : Ctx.Outputs)
    if (isWritten(Ctx, *Section)) {
      Section->FileOffset = Section->LoadAddress - Start;
      Size = std::max(Size, Section->FileOffset + Section->Size);
    }
  return Size;
}

static void addSectionNames(Context &Ctx) {
  StringTable Names;
  for (OutputSection *Section : Ctx.Outputs)
    Section->NameOffset = Names.add(Section->Name);
  uint32_t OwnName = Names.add(".shstrtab");
  addStrings(Ctx, ".shstrtab", Names).NameOffset = OwnName;
  if (Ctx.Outputs.size() >= SHN_LORESERVE)
    Ctx.error("the output would have " + Twine(Ctx.Outputs.size()) +
              " sections; the limit is " + Twine(SHN_LORESERVE - 1));
}

static uint64_t sectionHeadersAt(const Context &Ctx) {
  return alignTo(Ctx.Outputs.back()->FileOffset + Ctx.Outputs.back()->Size, 4);
}

/// Gives each section its offset, and returns the size of the file.
static uint64_t planFile(Context &Ctx) {
  if (Ctx.Opts.Binary)
    return planBinary(Ctx);
  if (!Ctx.Opts.StripSymbols && !Ctx.Opts.Relocatable)
    addSymbolTable(Ctx);
  addSectionNames(Ctx);

  // A segment's offset and address agree within a page, so it can be mapped.
  uint64_t End = sizeof(Elf32_Ehdr) + Ctx.Segments.size() * sizeof(Elf32_Phdr);
  for (Segment &S : Ctx.Segments) {
    uint64_t Address = S.Sections[0]->Address;
    if (S.Type == PT_LOAD) {
      uint64_t Offset = alignTo(End, S.Alignment, Address);
      for (OutputSection *Section : S.Sections)
        Section->FileOffset =
            Offset + std::min<uint64_t>(Section->Address - Address, S.FileSize);
      End = Offset + S.FileSize;
    }
    S.FileOffset = S.Sections[0]->FileOffset;
  }
  for (OutputSection *Section : Ctx.Outputs)
    if (!Section->FileOffset) {
      Section->FileOffset = alignTo(End, Section->Alignment);
      End = Section->FileOffset + (Section->hasBytes() ? Section->Size : 0);
    }
  return sectionHeadersAt(Ctx) + (Ctx.Outputs.size() + 1) * sizeof(Elf32_Shdr);
}

static void writeFileHeader(const Context &Ctx, FieldWriter &Out) {
  copy(StringRef(ElfMagic), Out.At);
  Out.At[EI_CLASS] = ELFCLASS32;
  Out.At[EI_DATA] = Ctx.Endian == endianness::big ? ELFDATA2MSB : ELFDATA2LSB;
  Out.At[EI_VERSION] = EV_CURRENT;
  Out.At += EI_NIDENT;
  Out.put<uint16_t>(Ctx.Opts.Relocatable               ? ET_REL
                    : Ctx.Opts.isPositionIndependent() ? ET_DYN
                                                       : ET_EXEC);
  Out.put(Ctx.Machine);
  uint32_t ProgramHeaders = Ctx.Segments.empty() ? 0 : sizeof(Elf32_Ehdr);
  Out.words({EV_CURRENT, Ctx.Entry, ProgramHeaders,
             uint32_t(sectionHeadersAt(Ctx)), Ctx.Flags});
  Out.put<uint16_t>(sizeof(Elf32_Ehdr));
  Out.put<uint16_t>(sizeof(Elf32_Phdr));
  Out.put<uint16_t>(Ctx.Segments.size());
  Out.put<uint16_t>(sizeof(Elf32_Shdr));
  Out.put<uint16_t>(Ctx.Outputs.size() + 1);
  Out.put<uint16_t>(Ctx.Outputs.size()); // The names are in the last.
}

static void writeHeaders(const Context &Ctx, uint8_t *Bytes) {
  FieldWriter Out{Bytes, Ctx.Endian};
  writeFileHeader(Ctx, Out);
  for (const Segment &S : Ctx.Segments)
    Out.words({S.Type, S.FileOffset, uint32_t(S.Sections[0]->Address),
               uint32_t(S.Sections[0]->LoadAddress), S.FileSize, S.Size,
               S.Flags, S.Alignment});

  Out.At = Bytes + sectionHeadersAt(Ctx) + sizeof(Elf32_Shdr);
  for (const OutputSection *S : Ctx.Outputs)
    Out.words({S->NameOffset, S->Type, S->Flags, uint32_t(S->Address),
               uint32_t(S->FileOffset), uint32_t(S->Size), S->Link, S->Info,
               S->Alignment, S->EntrySize});
}

Expected<StringRef> buildFile(Context &Ctx, uint64_t MaxSize) {
  uint64_t Size = planFile(Ctx);
  if (Size > MaxSize)
    Ctx.error(Ctx.Opts.Output + ": would be " + Twine(Size >> 20) +
              " MiB, and the limit is " + Twine(MaxSize >> 20) +
              " MiB; are its sections far apart?");
  if (Ctx.failed())
    return Ctx.takeErrors();

  MutableArrayRef<uint8_t> Bytes = Ctx.makeArray<uint8_t>(Size);
  if (!Ctx.Opts.Binary)
    writeHeaders(Ctx, Bytes.data());
  std::vector<uint8_t *> Places;
  for (const OutputSection *Section : Ctx.Outputs)
    Places.push_back(isWritten(Ctx, *Section)
                         ? Bytes.data() + Section->FileOffset
                         : nullptr);
  writeSections(Ctx, Places);
  if (Ctx.failed())
    return Ctx.takeErrors();
  return toStringRef(Bytes);
}

} // namespace cpu0::linker
