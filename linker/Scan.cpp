//===-- Scan.cpp - What each relocation will need -------------------------===//
//
// Before any address is known, the linker must know how large its tables are.
// So it asks of each relocation: can I compute this myself? If not, it goes
// through the GOT or the PLT, or is left for the loader.
//
//===----------------------------------------------------------------------===//

#include "linker/Phases.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {
namespace {

bool isThreadLocal(const Symbol &Sym) {
  return Sym.Type == STT_TLS || (Sym.Section && Sym.Section->Flags & SHF_TLS);
}

bool isThreadLocal(Formula F) {
  return is_contained({Formula::Module, Formula::ModuleOffset,
                       Formula::ThreadOffset, Formula::ThreadOffsetSlot,
                       Formula::VariableSlots, Formula::ModuleSlots},
                      F);
}

class Scanner {
public:
  explicit Scanner(Context &Ctx)
      : Ctx(Ctx), Arch(*Ctx.Arch), Got(*Ctx.Made.Got),
        GpDisp(Ctx.findSymbol("_gp_disp")) {}

  void run() {
    for (InputSection *Section : Ctx.Sections)
      if (Section->isKept() && Section->isLoaded())
        for (Relocation &R : Ctx.relocations(*Section))
          if (isValid(*Section, R))
            route(*Section, R);

    // A slot is a word of data with a relocation, like any other.
    Got.Relocations = Ctx.keep(SlotContents);
    for (Relocation &R : Got.Relocations)
      route(Got, R);
    Ctx.Made.GotPlt->Size = 4 * Ctx.PltSymbols.size();
    Ctx.Made.Plt->Size = 4 * Arch.pltEntry(0, 0).size() * Ctx.PltSymbols.size();
    defineCopies();
    reportUndefined();
  }

private:
  void fail(const InputSection &Section, const Relocation &R,
            const Twine &Message) {
    if (!Ctx.hasEnoughErrors())
      Ctx.error(locate(Section, R.Offset) + ": " + R.Kind->Name + " against " +
                quote(R.Sym->Name) + " " + Message);
  }

  bool isValid(const InputSection &Section, const Relocation &R) {
    const Symbol &Sym = *R.Sym;
    if (R.Kind->Value == Formula::None)
      return false;
    if (Sym.isMissing()) {
      if (!Sym.IsRequired || (Sym.IsPreemptible && !Ctx.Opts.NoUndefined))
        return true;
      Undefined[&Sym].push_back({&Section, R.Offset});
    } else if (Sym.isDropped()) {
      // An exception table may mention a function whose twin was kept instead.
      if (!Section.Name.starts_with(".gcc_except_table"))
        fail(Section, R,
             "refers to section '" + Sym.Section->Name + "' of " +
                 Sym.File->Name + ", which is discarded");
    } else if (isThreadLocal(Sym) != isThreadLocal(R.Kind->Value)) {
      fail(Section, R,
           Twine("takes it for ") +
               (isThreadLocal(Sym) ? "an ordinary" : "a thread-local") +
               " symbol, but " + Sym.File->Name + " defines it otherwise");
    } else {
      return true;
    }
    return false;
  }

  void route(const InputSection &Section, Relocation &R) {
    if (R.Sym == GpDisp)
      Arch.adaptToGpDisp(R);
    Symbol &Sym = *R.Sym;
    if (R.Kind->Value == Formula::CallSlot && Sym.IsPreemptible) {
      addPltEntry(Sym);
      R.Route = Relocation::ThroughCall;
    } else if (usesSlot(R.Kind->Value)) {
      R.Detour = findSlot(R);
      R.Route = Relocation::ThroughSlot;
    } else if (!isKnownNow(R)) {
      routeThroughLoader(Section, R);
    }
  }

  /// Whether the value is the same wherever the modules are loaded, and
  /// whichever others are.
  bool isKnownNow(const Relocation &R) const {
    const Symbol &Sym = *R.Sym;
    bool Moves = Ctx.Opts.isPositionIndependent();
    switch (R.Kind->Value) {
    case Formula::Absolute:
      return !Sym.IsPreemptible && !(Moves && Sym.movesWithModule());
    case Formula::ModuleOffset: // In code, it counts from this module's block.
      return !Sym.IsPreemptible ||
             (Sym.isDefined() && R.Kind != Arch.ModuleOffset);
    case Formula::Module:
    case Formula::ThreadOffset:
      return !Sym.IsPreemptible && !Ctx.Opts.Shared;
    default: // A distance. A missing weak function is never called.
      return !Sym.IsPreemptible &&
             (!Moves || Sym.movesWithModule() || Sym.isMissing());
    }
  }

  void routeThroughLoader(const InputSection &Section, Relocation &R) {
    Symbol &Sym = *R.Sym;
    Formula F = R.Kind->Value;
    bool IsDistance = F == Formula::PcRelative || F == Formula::GpRelative;
    bool IsWord = R.Kind->Place.Bits == 32;
    bool MayPatch = (IsWord && Section.Flags & SHF_WRITE) || Ctx.Opts.PatchCode;

    if (Sym.IsPreemptible && Ctx.callAddend(Section, R)) {
      addPltEntry(Sym);
      R.Route = Relocation::ThroughPlt;
    } else if (MayPatch && !IsDistance) {
      bool IsRelative = IsWord && F == Formula::Absolute && !Sym.IsPreemptible;
      R.Route = Relocation::ByLoader;
      Ctx.DynamicRelocations.push_back(
          {&Section, R, IsRelative ? Arch.Relative : R.Kind});
    } else if (Sym.State == Symbol::Shared && !isThreadLocal(F) &&
               !Ctx.Opts.Shared && (IsDistance || !Ctx.Opts.Pie)) {
      pin(Section, R);
    } else {
      fail(Section, R,
           "depends on where the modules are loaded, and the loader patches "
           "only words of data; compile " +
               Section.File->Name + " with -fPIC");
    }
  }

  /// Code that is not position-independent needs a library's symbol at a fixed
  /// address. So the executable gives it one, and all modules then use that.
  void pin(const InputSection &Section, const Relocation &R) {
    Symbol &Sym = *R.Sym;
    if (Sym.Type == STT_FUNC) {
      addPltEntry(Sym);
      Sym.LivesInPlt = true;
      return;
    }
    InputSection &Copies = *Ctx.Made.Copies;
    if (!Sym.Size || Sym.Size > (1U << 31) - Copies.Size)
      return fail(Section, R,
                  "needs a copy of the variable, but " + Sym.File->Name +
                      " gives no usable size for it; compile with -fPIC");
    uint32_t Alignment = MinAlign(Sym.Value, Arch.PageSize);
    uint32_t Offset = alignTo(Copies.Size, Alignment);
    if (!CopyOffsets.try_emplace({Sym.File, Sym.Value}, Offset).second)
      return;
    Copies.Alignment = std::max(Copies.Alignment, Alignment);
    Copies.Size = Offset + Sym.Size;
    Ctx.DynamicRelocations.push_back(
        {&Copies, Relocation{Arch.Copy, &Sym, Offset}, Arch.Copy});
  }

  /// A variable's other names move with it.
  void defineCopies() {
    if (CopyOffsets.empty())
      return;
    for (Symbol *Sym : Ctx.Globals) {
      auto Copy = CopyOffsets.find({Sym->File, Sym->Value});
      if (Sym->State != Symbol::Shared || isThreadLocal(*Sym) ||
          Copy == CopyOffsets.end())
        continue;
      Sym->State = Symbol::Defined;
      Sym->Section = Ctx.Made.Copies;
      Sym->Value = Copy->second;
      Ctx.addDynamicSymbol(*Sym);
    }
  }

  void addPltEntry(Symbol &Sym) {
    if (Sym.PltIndex != Symbol::NoIndex)
      return;
    Sym.PltIndex = Ctx.PltSymbols.size();
    Ctx.PltSymbols.push_back(&Sym);
  }

  /// Returns the offset in the GOT of the slot, or pair, that R asks for.
  uint32_t findSlot(const Relocation &R) {
    Formula F = R.Kind->Value == Formula::CallSlot ? Formula::AddressSlot
                                                   : R.Kind->Value;
    bool IsOwnModule = F == Formula::ModuleSlots;
    Symbol *Sym = IsOwnModule ? &ThisModule : R.Sym;
    int32_t Addend = IsOwnModule ? 0 : R.Addend;
    auto [Slot, IsNew] = Slots.try_emplace({Sym, Addend, uint8_t(F)}, Got.Size);
    auto Add = [&](const RelocationKind *Kind) {
      if (Kind)
        SlotContents.push_back({Kind, Sym, Got.Size, Addend});
      Got.Size += 4;
    };
    if (IsNew && F == Formula::AddressSlot) {
      Add(Arch.AddressSlot);
    } else if (IsNew && F == Formula::ThreadOffsetSlot) {
      Add(Arch.ThreadOffset);
    } else if (IsNew) {
      Add(Arch.Module);
      Add(IsOwnModule ? nullptr : Arch.ModuleOffset);
    }
    return Slot->second;
  }

  void reportUndefined() {
    constexpr size_t Shown = 3;
    for (auto &[Sym, Places] : Undefined) {
      if (Ctx.hasEnoughErrors())
        return;
      std::string Message = "undefined symbol " + quote(Sym->Name);
      for (auto [Section, Offset] : ArrayRef(Places).take_front(Shown))
        Message += "\n  referred to by " + locate(*Section, Offset);
      if (Places.size() > Shown)
        Message += "\n  and " + utostr(Places.size() - Shown) + " more";
      if (Places[0].first->File->IsOptimized && Sym->Referrer &&
          Sym->Referrer->Kind == InputFile::Bitcode)
        Message += "\n  referred to by " + Sym->Referrer->Name.str() +
                   ", before optimisation";
      Ctx.error(Message + hintAtMissing(Ctx, *Sym));
    }
  }

  Context &Ctx;
  const Architecture &Arch;
  InputSection &Got;
  const Symbol *GpDisp;
  Symbol &ThisModule = Ctx.make(Symbol{"this module"});

  DenseMap<std::tuple<const Symbol *, int64_t, uint8_t>, uint32_t> Slots;
  std::vector<Relocation> SlotContents;
  DenseMap<std::pair<const InputFile *, uint32_t>, uint32_t> CopyOffsets;
  MapVector<const Symbol *,
            std::vector<std::pair<const InputSection *, uint32_t>>>
      Undefined;
};

} // namespace

void scanRelocations(Context &Ctx) { Scanner(Ctx).run(); }

} // namespace cpu0::linker
