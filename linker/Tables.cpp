//===-- Tables.cpp - The sections that the linker makes -------------------===//

#include "linker/Phases.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {

void createSyntheticSections(Context &Ctx) {
  auto Add = [&](StringRef Name, uint32_t Type, uint32_t Flags = 0,
                 uint32_t EntrySize = 0) {
    InputSection &Section = Ctx.makeSection(Name, Type, SHF_ALLOC | Flags);
    Section.EntrySize = EntrySize;
    return Ctx.Sections.emplace_back(&Section);
  };
  SyntheticSections &Made = Ctx.Made;
  Made.Plt = Add(".plt", SHT_PROGBITS, SHF_EXECINSTR);
  Made.Got = Add(".got", SHT_PROGBITS, SHF_WRITE);
  Made.GotPlt = Add(".got.plt", SHT_PROGBITS, SHF_WRITE);
  // Not in .bss: start-up code may clear that after the loader has copied.
  Made.Copies = Add(".data.copy", SHT_PROGBITS, SHF_WRITE);
  Made.EhFrameHeader = Add(".eh_frame_hdr", SHT_PROGBITS);
  Made.EhFrameEnd = Add(".eh_frame", SHT_PROGBITS);
  Made.Hash = Add(".hash", SHT_HASH, 0, 4);
  Made.DynamicSymbols = Add(".dynsym", SHT_DYNSYM, 0, sizeof(Elf32_Sym));
  Made.DynamicStrings = Add(".dynstr", SHT_STRTAB);
  Made.RelaDyn = Add(".rela.dyn", SHT_RELA, 0, sizeof(Elf32_Rela));
  Made.RelaPlt = Add(".rela.plt", SHT_RELA, 0, sizeof(Elf32_Rela));
  Made.Dynamic = Add(".dynamic", SHT_DYNAMIC, SHF_WRITE, sizeof(Elf32_Dyn));
}

uint32_t pltEntryOf(const Context &Ctx, const Symbol &Sym) {
  const InputSection &Plt = *Ctx.Made.Plt;
  return Plt.Address + Plt.Size / Ctx.PltSymbols.size() * Sym.PltIndex;
}

uint32_t callSlotOf(const Context &Ctx, const Symbol &Sym) {
  return Ctx.Made.GotPlt->Address + 4 * Sym.PltIndex;
}

void fillStubs(Context &Ctx) {
  Ctx.fill(*Ctx.Made.Got); // Its relocations do the rest.
  FieldWriter Plt = Ctx.fill(*Ctx.Made.Plt);
  FieldWriter Slots = Ctx.fill(*Ctx.Made.GotPlt);
  for (const Symbol *Sym : Ctx.PltSymbols) {
    uint32_t Entry = pltEntryOf(Ctx, *Sym);
    Plt.words(Ctx.Arch->pltEntry(Entry, callSlotOf(Ctx, *Sym)));
    Slots.put(Entry + Ctx.Arch->LazyStub);
  }
  for (const Thunk &T : Ctx.Thunks) {
    uint32_t Target =
        T.ToPlt ? pltEntryOf(Ctx, *T.Target) : T.Target->address();
    Ctx.fill(*T.Code).words(
        Ctx.Arch->thunk(T.Code->Address, Target + T.Offset));
  }
}

} // namespace cpu0::linker
