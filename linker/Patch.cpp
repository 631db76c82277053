//===-- Patch.cpp - Copying sections and relocating them ------------------===//

#include "linker/Phases.h"
#include "llvm/Support/Parallel.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {

Operands operandsOf(const Context &Ctx, const InputSection &Section,
                    const Relocation &R) {
  const Symbol &Sym = *R.Sym;
  Operands O{Sym.address(), R.Addend, Section.Address + R.Offset, Ctx.Gp};
  O.TLS = O.TP = Ctx.TlsStart;
  // With a section's symbol, it is the addend that picks the merged string.
  if (Sym.Type == STT_SECTION && Sym.Section)
    O.S = Sym.Section->addressOf(Sym.Value + R.Addend) - R.Addend;

  if (R.Route == Relocation::ThroughThunk)
    O.S = Ctx.Thunks[R.Detour].Code->Address;
  else if (R.Route == Relocation::ThroughPlt || Sym.LivesInPlt)
    O.S = pltEntryOf(Ctx, Sym);
  if (R.Route == Relocation::ThroughSlot)
    O.Slot = Ctx.Made.Got->Address + R.Detour;
  else if (R.Route == Relocation::ThroughCall)
    O.Slot = callSlotOf(Ctx, Sym);
  return O;
}

// 0 will not do for a debugger, as code may be there; and in DWARF's two older
// kinds of list, -1 has a meaning.
uint32_t tombstoneFor(const InputSection &Section) {
  if (!Section.Name.starts_with(".debug_"))
    return 0;
  return Section.Name == ".debug_ranges" || Section.Name == ".debug_loc" ? 1
                                                                         : ~0U;
}

static void patch(Context &Ctx, const InputSection &Section,
                  ArrayRef<Relocation> Relocations, uint8_t *Bytes) {
  for (const Relocation &R : Relocations) {
    if (R.Route == Relocation::ByLoader)
      continue;
    Operands O = R.Sym->isDropped() ? Operands{tombstoneFor(Section)}
                                    : operandsOf(Ctx, Section, R);
    Error E = relocate(*R.Kind, O, Bytes + R.Offset, Ctx.Endian);
    if (!E)
      continue;
    std::string Cause = toString(std::move(E));
    if (R.Route == Relocation::ThroughSlot)
      Cause += "; the global offset table is too large";
    if (!Ctx.hasEnoughErrors())
      Ctx.error(locate(Section, R.Offset) + ": " + R.Kind->Name + " against " +
                quote(R.Sym->Name) + " " + Cause);
  }
}

static void writeInput(Context &Ctx, const InputSection &Input, uint8_t *Output,
                       std::vector<Relocation> &Decoded) {
  uint8_t *At = Output + uint32_t(Input.Address - Input.Output->Address);
  copy(Input.Data, At);
  if (Input.Output->Fill)
    std::fill(At + Input.Data.size(), At + Input.Size, 0);
  if (Ctx.Opts.Relocatable)
    return;
  // Debug sections have most of the relocations, and only this visit.
  if (!Input.RawRelocations.empty()) {
    Ctx.decode(Input, Decoded);
    patch(Ctx, Input, Decoded, At);
  }
  patch(Ctx, Input, Input.Relocations, At);
}

void writeSections(Context &Ctx, ArrayRef<uint8_t *> Places) {
  std::vector<Relocation> Decoded;
  for (auto [Output, Bytes] : zip(Ctx.Outputs, Places)) {
    if (!Bytes)
      continue;
    if (Output->Fill) // The pattern is big-endian, whatever the program is.
      for (uint64_t I = 0; I != Output->Size; ++I)
        Bytes[I] = Output->Fill >> (24 - I % 4 * 8);
    for (const InputSection *Input : Output->Inputs)
      if (Input->File == &Ctx.Internal)
        writeInput(Ctx, *Input, Bytes, Decoded);
  }

  // File by file, which keeps each one's symbols in the cache.
  auto WriteRun = [&](ArrayRef<InputSection *> Inputs) {
    std::vector<Relocation> Decoded;
    for (const InputSection *Input : Inputs)
      if (Input->File != &Ctx.Internal && Input->Output && Input->Output->Index)
        if (uint8_t *Bytes = Places[Input->Output->Index - 1])
          writeInput(Ctx, *Input, Bytes, Decoded);
  };
  constexpr size_t RunLength = 4096;
  ArrayRef<InputSection *> All = Ctx.Sections;
  if (All.size() > 4 * RunLength && !Ctx.failed()) {
    parallelFor(0, divideCeil(All.size(), RunLength), [&](size_t Run) {
      WriteRun(All.drop_front(Run * RunLength).take_front(RunLength));
    });
    // After errors, go again on one thread, to have them in a fixed order.
    if (!errorToBool(Ctx.takeErrors()))
      return;
  }
  WriteRun(All);
}

} // namespace cpu0::linker
