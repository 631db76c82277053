//===-- Relocatable.cpp - -r: many objects as one -------------------------===//
//
// Sections of the same name are joined and symbols are resolved, but nothing
// gets an address, and the relocations are passed on for the final link.
//
//===----------------------------------------------------------------------===//

#include "linker/Phases.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {
namespace {

class Combiner {
public:
  explicit Combiner(Context &Ctx) : Ctx(Ctx) {}

  void run() {
    // A group's header must come before its members.
    for (InputSection *Section : Ctx.Sections)
      if (Section->isKept() && Section->Comdat &&
          !Groups.contains(Section->Comdat))
        Groups[Section->Comdat].Header =
            &addTable(Ctx, makeTable(".group", SHT_GROUP, 4));
    for (InputSection *Section : Ctx.Sections)
      if (Section->isKept())
        append(*Section);

    std::vector<OutputSection *> Contents = Ctx.Outputs;
    uint32_t SymbolTable = addSymbolTable(Ctx, SectionSymbols).Index;
    for (OutputSection *Output : Contents)
      if (OutputSection *Table = passOnRelocations(*Output))
        Table->Link = SymbolTable;
    for (auto &[Comdat, Members] : Groups) {
      Members.Header->Link = SymbolTable;
      fillGroup(*Comdat, Members);
    }
  }

private:
  struct GroupMembers {
    OutputSection *Header;
    std::vector<uint32_t> Indices;
  };

  InputSection &makeTable(StringRef Name, uint32_t Type, uint32_t EntrySize) {
    InputSection &Table = Ctx.makeSection(Name, Type, 0);
    Table.EntrySize = EntrySize;
    return Table;
  }

  void join(OutputSection &Output, const Group *Comdat) {
    Output.Flags &= ~(SHF_GROUP | SHF_LINK_ORDER);
    if (Comdat) {
      Output.Flags |= SHF_GROUP;
      Groups[Comdat].Indices.push_back(Output.Index);
    }
  }

  void append(InputSection &Section) {
    if (Section.isEhFrame())
      Section.Alignment = 4; // Padding would read as the end of the list.
    OutputSection *&Output = Outputs[{Section.Name, Section.Type, Section.Flags,
                                      Section.EntrySize, Section.Comdat}];
    if (!Output) {
      Output = &addTable(Ctx, Section);
      join(*Output, Section.Comdat);
      Symbol &Sym = Ctx.make(Symbol{"", Section.File, nullptr, &Section});
      Sym.State = Symbol::Defined;
      Sym.Binding = STB_LOCAL;
      Sym.Type = STT_SECTION;
      SectionSymbols.push_back(&Sym);
      return;
    }
    uint64_t Offset = alignTo(Output->Size, Section.Alignment);
    Section.Output = Output;
    Section.Address = Offset;
    Output->Inputs.push_back(&Section);
    Output->Size = Offset + Section.Size;
    Output->Alignment = std::max(Output->Alignment, Section.Alignment);
    if (!isUInt<32>(Output->Size))
      Ctx.error("section '" + Section.Name + "' would be larger than 4 GiB");
  }

  /// An input section's symbol becomes its output section's.
  uint32_t indexOf(const Symbol &Sym) const {
    if (Sym.Type != STT_SECTION || !Sym.Section || Sym.isDropped())
      return Sym.TableIndex;
    return Sym.Section->Output->Index - Groups.size();
  }

  OutputSection *passOnRelocations(const OutputSection &Output) {
    std::vector<uint32_t> Words;
    for (InputSection *Input : Output.Inputs)
      for (const Relocation &R : Ctx.relocations(*Input)) {
        const Symbol &Sym = *R.Sym;
        uint32_t Addend = R.Addend;
        if (Sym.isDropped())
          Addend = tombstoneFor(*Input);
        else if (Sym.Type == STT_SECTION)
          Addend += Sym.address();
        Words.insert(Words.end(), {Input->Address + R.Offset,
                                   indexOf(Sym) << 8 | R.Kind->Type, Addend});
      }
    if (Words.empty())
      return nullptr;
    InputSection &Table = makeTable(Ctx.save(".rela" + Output.Name), SHT_RELA,
                                    sizeof(Elf32_Rela));
    Table.Flags = SHF_INFO_LINK;
    Table.Size = 4 * Words.size();
    Ctx.fill(Table).words(Words);
    OutputSection &Added = addTable(Ctx, Table);
    Added.Info = Output.Index;
    join(Added, Output.Inputs[0]->Comdat);
    return &Added;
  }

  void fillGroup(const Group &Comdat, const GroupMembers &Members) {
    InputSection &Table = *Members.Header->Inputs[0];
    Members.Header->Size = Table.Size = 4 * (1 + Members.Indices.size());
    Members.Header->Info = indexOf(*Comdat.Signature);
    FieldWriter Out = Ctx.fill(Table);
    Out.put<uint32_t>(GRP_COMDAT);
    Out.words(Members.Indices);
  }

  Context &Ctx;
  MapVector<const Group *, GroupMembers> Groups;
  std::vector<Symbol *> SectionSymbols;
  DenseMap<std::tuple<StringRef, uint64_t, uint64_t, uint64_t, const Group *>,
           OutputSection *>
      Outputs;
};

} // namespace

void combineObjects(Context &Ctx) { Combiner(Ctx).run(); }

} // namespace cpu0::linker
