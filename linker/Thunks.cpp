//===-- Thunks.cpp - Calls that cannot reach ------------------------------===//
//
// Such a call goes to a thunk instead: a few instructions beside the caller's
// section, which can jump anywhere. Thunks push other code apart, so the layout
// is repeated until no call needs a new one. None is ever removed, so it ends.
//
//===----------------------------------------------------------------------===//

#include "linker/Phases.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {

/// Behind the section, unless only its start is in the call's reach.
static bool goesBefore(const InputSection &Section, const Relocation &R) {
  return !fits(R.Kind->Place, 2 * (Section.Size - R.Offset)) &&
         R.Offset < Section.Size / 2;
}

static uint32_t makeThunk(Context &Ctx, const InputSection &Caller,
                          const Relocation &R, int32_t Offset) {
  InputSection &Code = Ctx.makeSection(Ctx.save(".text.thunk." + R.Sym->Name),
                                       SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR);
  Code.Size = 4 * Ctx.Arch->thunk(0, 0).size();
  Code.Rule = Caller.Rule;
  Code.Output = Caller.Output;
  Ctx.Thunks.push_back(
      {&Code, R.Sym, Offset, R.Route == Relocation::ThroughPlt});
  return Ctx.Thunks.size() - 1;
}

/// Appends a section to \p List, between the thunks that it now needs.
static void appendWithThunks(Context &Ctx, InputSection &Section,
                             std::vector<InputSection *> &List) {
  SmallMapVector<std::tuple<const Symbol *, int64_t, unsigned>, uint32_t, 2>
      New;
  for (Relocation &R : Section.Relocations) {
    if (R.Kind->Value != Formula::PcRelative ||
        R.Route == Relocation::ThroughThunk || R.Sym->Section == &Section ||
        fits(R.Kind->Place,
             evaluate(R.Kind->Value, operandsOf(Ctx, Section, R))))
      continue;
    std::optional<int32_t> Bias = Ctx.callAddend(Section, R);
    if (!Bias)
      continue;
    int32_t Offset = uint32_t(R.Addend) - *Bias;
    auto [Entry, IsNew] =
        New.try_emplace({R.Sym, Offset, goesBefore(Section, R)});
    if (IsNew)
      Entry->second = makeThunk(Ctx, Section, R, Offset);
    R.Route = Relocation::ThroughThunk;
    R.Detour = Entry->second;
    R.Addend = *Bias;
  }

  auto Append = [&](bool Before) {
    for (auto &[Key, Index] : New)
      if (std::get<2>(Key) == Before)
        List.push_back(Ctx.Thunks[Index].Code);
  };
  Append(/*Before=*/true);
  List.push_back(&Section);
  Append(/*Before=*/false);
}

bool addThunks(Context &Ctx) {
  size_t Before = Ctx.Thunks.size();
  for (OutputSection *Output : Ctx.Outputs)
    if (Output->Flags & SHF_EXECINSTR)
      for (Statement *Rule : Output->Body)
        for (InputSection *Section : std::exchange(Rule->Sections, {}))
          appendWithThunks(Ctx, *Section, Rule->Sections);
  return Ctx.Thunks.size() != Before;
}

} // namespace cpu0::linker
