//===-- LinkerSymbols.cpp - Symbols that no object defines ----------------===//
//
// Start-up code learns the layout from symbols such as `_end`. The linker
// defines each if something refers to it, and no object or script has.
//
//===----------------------------------------------------------------------===//

#include "linker/Evaluator.h"
#include "linker/Phases.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {
namespace {

struct Span {
  uint32_t Start = 0, End = 0;
};

/// From the first to the last loaded section of some sort.
std::optional<Span> spanOf(const Context &Ctx,
                           function_ref<bool(const OutputSection &)> Belongs) {
  std::optional<Span> All;
  for (const OutputSection *Section : Ctx.Outputs)
    if (Section->isLoaded() && Belongs(*Section)) {
      uint32_t Start = Section->Address, End = Section->end();
      All = All ? Span{std::min(All->Start, Start), std::max(All->End, End)}
                : Span{Start, End};
    }
  return All;
}

/// Landmarks of the layout, for the symbols to name.
struct Landmarks {
  explicit Landmarks(const Context &Ctx) {
    auto With = [&](uint32_t Flag) {
      return spanOf(Ctx, [&](auto &S) { return S.Flags & Flag; });
    };
    Code = With(SHF_EXECINSTR).value_or(Span());
    Tls = With(SHF_TLS).value_or(Span());
    Data = With(SHF_WRITE).value_or(With(SHF_ALLOC).value_or(Span()));
    Zeroes = spanOf(Ctx, [](const OutputSection &S) {
               return !S.hasBytes() &&
                      (S.Name == ".sbss" || S.Name.starts_with(".bss"));
             }).value_or(Span{Data.End, Data.End});
    NearGp = spanOf(Ctx, [&](const OutputSection &S) {
               return &S == Ctx.Made.Got->Output ||
                      &S == Ctx.Made.GotPlt->Output || S.Name == ".sdata" ||
                      S.Name == ".sbss";
             }).value_or(Span{Data.Start, Data.Start});
  }

  /// GP is at the start, where offsets are easiest to read, and moves inwards
  /// only as far as it must to reach the end with a signed 16-bit offset.
  uint32_t globalPointer() const {
    return NearGp.Start +
           std::clamp(alignTo(NearGp.End - NearGp.Start, 8), {0x8000},
                      {0x10000}) -
           0x8000;
  }

  Span Code, Data, Tls, Zeroes, NearGp;
};

/// The section whose start or end a symbol such as `__init_array_end` marks.
std::pair<StringRef, bool> boundedSection(StringRef Name) {
  if (Name.consume_front("__start_"))
    return {Name, false};
  if (Name.consume_front("__stop_"))
    return {Name, true};
  if (Name == "_DYNAMIC")
    return {".dynamic", false};
  bool IsEnd = Name.consume_back("_end");
  if (Name.consume_front("__") && (IsEnd || Name.consume_back("_start")))
    for (StringRef Section : {".preinit_array", ".init_array", ".fini_array",
                              ".eh_frame", ".eh_frame_hdr"})
      if (Section.drop_front() == Name)
        return {Section, IsEnd};
  return {"", false};
}

std::optional<uint32_t> landmarkValue(const Context &Ctx, const Landmarks &At,
                                      StringRef Name) {
  return StringSwitch<std::optional<uint32_t>>(Name)
      .Cases({"_gp", "_gp_disp", "_GLOBAL_OFFSET_TABLE_"}, Ctx.Gp)
      .Cases({"_etext", "etext"}, At.Code.End)
      .Cases({"_edata", "edata", "__bss_start"}, At.Zeroes.Start)
      .Cases({"_end", "end"}, At.Data.End)
      .Case("__tls_start", At.Tls.Start)
      .Case("__dso_handle", At.Code.End)
      .Default(std::nullopt);
}

/// A script may put such inputs inside another output section, as it often does
/// with the constructors and the unwinding tables.
Span boundsOf(const Context &Ctx, StringRef Name) {
  if (const OutputSection *Section = Ctx.findOutput(Name))
    return {uint32_t(Section->Address), uint32_t(Section->end())};
  std::optional<Span> All;
  for (const Statement &Rule : Ctx.Layout.Statements) {
    if (Rule.Sections.empty() || !Rule.Sections[0]->Name.starts_with(Name) ||
        Rule.Sections[0]->Name.substr(Name.size()).starts_with("_"))
      continue;
    const InputSection &Last = *Rule.Sections.back();
    All = {All ? All->Start : Rule.Sections[0]->Address,
           Last.Address + Last.Size};
  }
  return All.value_or(Span());
}

void define(Context &Ctx, Symbol &Sym, bool IsHidden) {
  Sym.State = Symbol::Defined;
  Sym.File = &Ctx.Internal;
  Sym.Section = nullptr;
  Sym.Value = Sym.Size = 0;
  Sym.Binding = STB_GLOBAL;
  Sym.Type = STT_NOTYPE;
  if (IsHidden)
    Sym.Visibility = STV_HIDDEN;
  Ctx.LinkerSymbols.push_back(&Sym);
}

bool isWanted(const Symbol &Sym) {
  return !Sym.isDefined() && (Sym.IsMentioned || Sym.Referrer);
}

void declareScriptSymbols(Context &Ctx) {
  for (Statement &S : Ctx.Layout.Statements) {
    if (S.Kind != Statement::Assignment || S.Name == ".")
      continue;
    Symbol &Sym = Ctx.intern(S.Name);
    if (S.IsProvide && (Sym.IsScripted || !isWanted(Sym)))
      continue;
    if (Sym.isDefined() && Sym.File != &Ctx.Internal) {
      Symbol &Old = Ctx.Overridden[&Sym] = Sym;
      Old.IsScripted = false;
      Ctx.Roots.push_back(&Ctx.make(Old));
    }
    define(Ctx, Sym, S.IsHidden);
    Sym.IsScripted = Sym.IsMentioned = true;
    S.Target = &Sym;
  }
}

} // namespace

void declareLinkerSymbols(Context &Ctx) {
  declareScriptSymbols(Ctx);

  Landmarks None(Ctx);
  StringMap<SmallVector<Symbol *, 2>> Bounds;
  for (Symbol *Sym : Ctx.Globals) {
    if (!isWanted(*Sym))
      continue;
    StringRef Section = boundedSection(Sym->Name).first;
    if (Section.starts_with(".") || landmarkValue(Ctx, None, Sym->Name))
      define(Ctx, *Sym, /*IsHidden=*/Ctx.Opts.Shared);
    else if (!Section.empty())
      Bounds[Section].push_back(Sym);
  }
  // Nothing refers to such a section but its bounds, and they keep it.
  if (!Bounds.empty())
    for (InputSection *Section : Ctx.Sections)
      for (Symbol *Sym : Bounds.lookup(Section->Name)) {
        Section->Flags |= SHF_GNU_RETAIN;
        if (!Sym->isDefined())
          define(Ctx, *Sym, /*IsHidden=*/Ctx.Opts.Shared);
      }

  // Relocations are scanned before the layout, and must know what moves.
  for (Symbol *Sym : Ctx.LinkerSymbols)
    Sym->IsAddress = true;
  Evaluator Trial(Ctx);
  for (const Statement &S : Ctx.Layout.Statements)
    if (S.Target)
      Trial.assign(S);
}

void updateLinkerSymbols(Context &Ctx) {
  Landmarks At(Ctx);
  const Symbol *Gp = Ctx.findSymbol("_gp");
  bool UserSetsGp =
      Gp && Gp->isDefined() && (Gp->IsScripted || Gp->File != &Ctx.Internal);
  Ctx.Gp = UserSetsGp ? Gp->address() : At.globalPointer();
  Ctx.TlsStart = At.Tls.Start;

  for (Symbol *Sym : Ctx.LinkerSymbols) {
    if (Sym->IsScripted)
      continue;
    auto [Section, IsEnd] = boundedSection(Sym->Name);
    if (Section.empty()) {
      Sym->Value = *landmarkValue(Ctx, At, Sym->Name);
    } else {
      Span Bounds = boundsOf(Ctx, Section);
      Sym->Value = IsEnd ? Bounds.End : Bounds.Start;
    }
  }
}

} // namespace cpu0::linker
