//===-- Dynamic.cpp - What the linker tells the loader --------------------===//
//
// A module that is loaded with others lists the symbols that it offers and
// needs
// (.dynsym, with the hash table .hash), and the relocations that are left
// (.rela.dyn, and .rela.plt for calls). .dynamic says where those tables are.
//
//===----------------------------------------------------------------------===//

#include "linker/Phases.h"
#include "llvm/Object/ELF.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {

static bool isVisible(const Symbol &Sym) {
  return Sym.Visibility == STV_DEFAULT || Sym.Visibility == STV_PROTECTED;
}

/// A library may leave its symbols undefined; a program must then have them.
static void checkLibraryReference(Context &Ctx, const Symbol &Sym) {
  if (Ctx.Opts.Shared || Ctx.Opts.AllowLibraryUndefined || !Sym.Referrer ||
      Sym.Referrer->Kind != InputFile::Library)
    return;
  if (Sym.isMissing())
    Ctx.error("undefined symbol " + quote(Sym.Name) + "\n  referred to by " +
              Sym.Referrer->Name + hintAtMissing(Ctx, Sym));
  else if (!isVisible(Sym))
    Ctx.error(Sym.Referrer->Name + " refers to " + quote(Sym.Name) +
              ", which is hidden in " + Sym.File->Name);
}

void classifySymbols(Context &Ctx) {
  const Options &Opts = Ctx.Opts;
  if (!Ctx.Arch->Relative)
    return Ctx.error("only static linking is supported for " + Ctx.Arch->Name);

  DenseSet<const InputFile *> Used;
  for (Symbol *Sym : Ctx.Globals) {
    checkLibraryReference(Ctx, *Sym);
    if (!Sym->IsMentioned)
      continue;
    // The executable is searched first, so nothing can replace its symbols.
    if (Sym->State == Symbol::Shared) {
      Sym->IsPreemptible = true;
      Used.insert(Sym->File);
    } else if (Opts.Shared && Sym->Visibility == STV_DEFAULT) {
      Sym->IsPreemptible = Sym->isMissing() || !Opts.Symbolic;
    }
    if (Sym->IsPreemptible ||
        (Sym->isDefined() && !Sym->isDropped() && isVisible(*Sym) &&
         (Opts.Shared || Opts.ExportAll || Sym->IsInLibrary)))
      Ctx.addDynamicSymbol(*Sym);
  }
  for (InputFile *Library : Ctx.Libraries)
    Library->IsNeeded |= Used.contains(Library);
}

/// The entries of .dynamic. The same tags come out before and after the layout.
static std::vector<uint32_t> dynamicEntries(const Context &Ctx,
                                            StringTable &Strings) {
  std::vector<uint32_t> Words;
  auto Add = [&](uint32_t Tag, uint32_t Value) {
    Words.insert(Words.end(), {Tag, Value});
  };
  auto AddTable = [&](uint32_t Tag, uint32_t SizeTag, const auto *Table) {
    Add(Tag, Table->Address);
    Add(SizeTag, Table->Size);
  };
  const Options &Opts = Ctx.Opts;
  const SyntheticSections &Made = Ctx.Made;
  for (const InputFile *Library : Ctx.Libraries)
    if (Library->IsNeeded)
      Add(DT_NEEDED, Strings.add(Library->SoName));
  if (!Opts.SoName.empty())
    Add(DT_SONAME, Strings.add(Opts.SoName));
  if (!Opts.RunPaths.empty())
    Add(DT_RUNPATH, Strings.add(join(Opts.RunPaths, ":")));
  Add(DT_HASH, Made.Hash->Address);
  Add(DT_SYMTAB, Made.DynamicSymbols->Address);
  Add(DT_SYMENT, sizeof(Elf32_Sym));
  AddTable(DT_STRTAB, DT_STRSZ, Made.DynamicStrings);
  if (Made.RelaDyn->Size) {
    AddTable(DT_RELA, DT_RELASZ, Made.RelaDyn);
    Add(DT_RELAENT, sizeof(Elf32_Rela));
  }
  if (Made.RelaPlt->Size) {
    AddTable(DT_JMPREL, DT_PLTRELSZ, Made.RelaPlt);
    Add(DT_PLTREL, DT_RELA);
    Add(DT_PLTGOT, Made.GotPlt->Address);
  }
  if (const OutputSection *Array = Ctx.findOutput(".init_array"))
    AddTable(DT_INIT_ARRAY, DT_INIT_ARRAYSZ, Array);
  if (const OutputSection *Array = Ctx.findOutput(".fini_array"))
    AddTable(DT_FINI_ARRAY, DT_FINI_ARRAYSZ, Array);
  if (Opts.BindNow || Opts.PatchCode)
    Add(DT_FLAGS,
        (Opts.BindNow ? DF_BIND_NOW : 0) | (Opts.PatchCode ? DF_TEXTREL : 0));
  if (Opts.Pie)
    Add(DT_FLAGS_1, DF_1_PIE);
  Add(DT_NULL, 0);
  return Words;
}

void planDynamicTables(Context &Ctx) {
  SyntheticSections &Made = Ctx.Made;
  uint32_t Symbols = Ctx.DynamicSymbols.size() + 1; // The first is null.
  Made.DynamicSymbols->Size = Symbols * sizeof(Elf32_Sym);
  Made.Hash->Size = 4 * (2 + Symbols + Symbols);
  Made.RelaDyn->Size = Ctx.DynamicRelocations.size() * sizeof(Elf32_Rela);
  Made.RelaPlt->Size = Ctx.PltSymbols.size() * sizeof(Elf32_Rela);

  // Only the layout tells whether there are constructors and destructors, which
  // take two entries each. Entries that are left over read as DT_NULL.
  StringTable Strings;
  Made.Dynamic->Size =
      4 * dynamicEntries(Ctx, Strings).size() + 4 * sizeof(Elf32_Dyn);
  for (const Symbol *Sym : Ctx.DynamicSymbols)
    Strings.add(Sym->Name);
  Made.DynamicStrings->Size = Strings.Bytes.size();
}

/// Each bucket starts a chain of the symbols whose names hash to it.
static void fillHashTable(Context &Ctx) {
  uint32_t Count = Ctx.DynamicSymbols.size() + 1;
  std::vector<uint32_t> Buckets(Count), Chains(Count);
  for (const Symbol *Sym : Ctx.DynamicSymbols)
    Chains[Sym->DynamicIndex] = std::exchange(
        Buckets[object::hashSysV(Sym->Name) % Count], Sym->DynamicIndex);
  FieldWriter Out = Ctx.fill(*Ctx.Made.Hash);
  Out.words({Count, Count});
  Out.words(Buckets);
  Out.words(Chains);
}

/// A relocation without a symbol counts from the module's own base, or from its
/// own thread-local block.
static void writeRelocation(const Context &Ctx, const DynamicRelocation &D,
                            FieldWriter &Out) {
  const Symbol &Sym = *D.Original.Sym;
  Operands O = operandsOf(Ctx, *D.Section, D.Original);
  uint32_t Index = 0, Addend = O.S + O.A;
  if (Sym.IsPreemptible) {
    Index = Sym.DynamicIndex;
    Addend = O.A;
  } else if (D.Kind->Value == Formula::Module) {
    Addend = 0;
  } else if (D.Kind->Value == Formula::ThreadOffset) {
    Addend -= Ctx.TlsStart;
  }
  Out.words({O.P, Index << 8 | D.Kind->Type, Addend});
}

/// Section headers name each other's sections, for tools other than the loader.
static void linkTables(Context &Ctx) {
  SyntheticSections &Made = Ctx.Made;
  for (const InputSection *Table :
       {Made.Hash, Made.RelaDyn, Made.RelaPlt, Made.DynamicSymbols,
        Made.Dynamic, Made.DynamicStrings}) {
    if (!Table->Output)
      continue;
    if (Table->Output->Size != Table->Size)
      Ctx.error(Table->Output->Where + ": " + Table->Name +
                " needs an output section of its own");
    if (Table == Made.DynamicSymbols || Table == Made.Dynamic)
      Table->Output->Link = Made.DynamicStrings->Output->Index;
    else if (Table != Made.DynamicStrings)
      Table->Output->Link = Made.DynamicSymbols->Output->Index;
  }
  Made.DynamicSymbols->Output->Info = 1; // The first that is not local.
}

void fillDynamicTables(Context &Ctx) {
  SyntheticSections &Made = Ctx.Made;
  StringTable Strings;
  Ctx.fill(*Made.Dynamic).words(dynamicEntries(Ctx, Strings));

  FieldWriter Out = Ctx.fill(*Made.DynamicSymbols);
  Out.At += sizeof(Elf32_Sym);
  for (const Symbol *Sym : Ctx.DynamicSymbols)
    writeSymbol(Ctx, *Sym, Strings.add(Sym->Name), Out);
  copy(Strings.Bytes, Ctx.fill(*Made.DynamicStrings).At);
  fillHashTable(Ctx);

  Out = Ctx.fill(*Made.RelaDyn);
  for (const DynamicRelocation &D : Ctx.DynamicRelocations)
    writeRelocation(Ctx, D, Out);
  Out = Ctx.fill(*Made.RelaPlt);
  for (const Symbol *Sym : Ctx.PltSymbols)
    Out.words({callSlotOf(Ctx, *Sym),
               Sym->DynamicIndex << 8 | Ctx.Arch->CallSlot->Type, 0});
  linkTables(Ctx);
}

} // namespace cpu0::linker
