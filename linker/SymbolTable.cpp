//===-- SymbolTable.cpp - The symbols of the output -----------------------===//

#include "linker/Phases.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {

/// The loaded section that an address is in, or just behind.
static uint16_t sectionAt(const Context &Ctx, uint32_t Address) {
  const OutputSection *Best = nullptr;
  for (const OutputSection *Section : Ctx.Outputs)
    if (Section->isLoaded() && (!Best || (Section->Address <= Address &&
                                          (Best->Address > Address ||
                                           Section->Address > Best->Address))))
      Best = Section;
  return Best ? Best->Index : uint16_t(SHN_ABS);
}

static uint16_t sectionOf(const Context &Ctx, const Symbol &Sym) {
  if (Sym.State == Symbol::Common)
    return SHN_COMMON;
  if (!Sym.isDefined())
    return SHN_UNDEF;
  if (Sym.Section && Sym.Section->Output->Index)
    return Sym.Section->Output->Index;
  return Sym.movesWithModule() ? sectionAt(Ctx, Sym.address())
                               : uint16_t(SHN_ABS);
}

/// Once linked, a hidden symbol is no other module's business.
static bool endsUpLocal(const Context &Ctx, const Symbol &Sym) {
  return Sym.isLocal() ||
         (!Ctx.Opts.Relocatable && Sym.isDefined() &&
          (Sym.Visibility == STV_HIDDEN || Sym.Visibility == STV_INTERNAL));
}

void writeSymbol(const Context &Ctx, const Symbol &Sym, uint32_t NameOffset,
                 FieldWriter &Out) {
  uint32_t Value = Sym.State == Symbol::Common ? Sym.Value
                   : Sym.LivesInPlt            ? pltEntryOf(Ctx, Sym)
                                               : Sym.address();
  if (Sym.Type == STT_TLS && Sym.isDefined())
    Value -= Ctx.TlsStart;
  uint8_t Binding = endsUpLocal(Ctx, Sym) ? uint8_t(STB_LOCAL) : Sym.Binding;
  bool IsElsewhere = Sym.isMissing() || Sym.State == Symbol::Shared;
  if (IsElsewhere)
    Binding = Sym.IsRequired ? STB_GLOBAL : STB_WEAK;
  Out.words({NameOffset, Value, IsElsewhere ? 0 : Sym.Size});
  Out.put<uint8_t>(Binding << 4 | Sym.Type);
  Out.put(Sym.Visibility);
  Out.put(sectionOf(Ctx, Sym));
}

static bool isListed(const Context &Ctx, const Symbol &Sym) {
  if (Sym.isDropped())
    return false;
  if (Ctx.Opts.Relocatable)
    return Sym.Section || Sym.Type == STT_FILE || Sym.IsMentioned ||
           (Sym.isLocal() && !Sym.Name.empty());
  if (!Sym.isLocal()) // Nothing that was kept uses a missing, required one.
    return Sym.IsMentioned &&
           (!Sym.isMissing() || !Sym.IsRequired || Sym.IsPreemptible);
  return !Sym.Name.empty() && !Sym.isAssemblerLabel();
}

OutputSection &addSymbolTable(Context &Ctx, ArrayRef<Symbol *> First) {
  std::vector<Symbol *> Symbols(First.begin(), First.end());
  for (const InputFile *File : Ctx.Objects)
    for (Symbol *Sym : File->Symbols)
      if (Sym->isLocal() && Sym->Type != STT_SECTION && isListed(Ctx, *Sym))
        Symbols.push_back(Sym);
  uint32_t Locals = 0;
  for (bool Local : {true, false}) {
    Locals = Symbols.size();
    for (Symbol *Sym : Ctx.Globals)
      if (Sym->IsMentioned && endsUpLocal(Ctx, *Sym) == Local &&
          isListed(Ctx, *Sym))
        Symbols.push_back(Sym);
  }

  InputSection &Table = Ctx.makeSection(".symtab", SHT_SYMTAB, 0);
  Table.EntrySize = sizeof(Elf32_Sym);
  Table.Size = (Symbols.size() + 1) * Table.EntrySize;
  FieldWriter Out = Ctx.fill(Table);
  Out.At += Table.EntrySize;
  StringTable Names;
  for (auto [Index, Sym] : enumerate(Symbols)) {
    Sym->TableIndex = Index + 1;
    writeSymbol(Ctx, *Sym, Names.add(Sym->Name), Out);
  }

  OutputSection &Output = addTable(Ctx, Table);
  Output.Info = Locals + 1;
  Output.Link = addStrings(Ctx, ".strtab", Names).Index;
  return Output;
}

} // namespace cpu0::linker
