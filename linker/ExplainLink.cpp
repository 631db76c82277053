//===-- ExplainLink.cpp - Gathering the story of a link -------------------===//
//
// This runs after the link and only reads its result, so the phases need not
// know that they are being explained.
//
//===----------------------------------------------------------------------===//

#include "linker/Explanation.h"
#include "linker/Phases.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {
namespace {

class Explainer {
public:
  explicit Explainer(const Context &Ctx)
      : Ctx(Ctx), Wants(Ctx.Opts.Explain), Code(Ctx.Arch->triple(Ctx.Endian)),
        Symbols(groupSymbols(Ctx)) {}

  Explanation run() {
    E.ReasonsTitle = "Why each archive member was pulled in";
    for (const InputFile *File :
         concat<InputFile *const>(Ctx.BitcodeFiles, Ctx.Objects))
      if (!File->Member.empty() &&
          (wants(*File) ||
           (File->WantedFor && Wants.wantsSymbol(File->WantedFor->Name))))
        E.Reasons.push_back({File->Name.str(), whyLinked(*File)});
    addSegments();
    addDropped();
    addEntries();
    for (const OutputSection *Output : Ctx.Outputs)
      for (const InputSection *Input : Output->Inputs)
        if (Input->isLoaded() && !Ctx.Opts.Relocatable)
          for (const Relocation &R : Input->Relocations)
            addPatch(*Input, R);
    return std::move(E);
  }

private:
  bool wants(const InputFile &File) const {
    return Wants.wantsFile(File.Name) || Wants.wantsFile(File.Member) ||
           Wants.wantsFile(File.ArchivePath);
  }

  bool wants(const InputSection &Section) const {
    return wants(*Section.File) ||
           any_of(Symbols.lookup(&Section), [&](const Symbol *Sym) {
             return Wants.wantsSymbol(Sym->Name);
           });
  }

  /// The function or variable that holds a byte.
  const Symbol *symbolAt(const InputSection *Section, uint32_t Offset) const {
    auto Found = Symbols.find(Section);
    if (Found == Symbols.end())
      return nullptr;
    auto After = partition_point(
        Found->second, [&](const Symbol *Sym) { return Sym->Value <= Offset; });
    if (After == Found->second.begin())
      return nullptr;
    const Symbol *Sym = After[-1];
    return !Sym->Size || Offset - Sym->Value < Sym->Size ? Sym : nullptr;
  }

  /// The assembler names a static symbol by its section and an addend.
  const Symbol &meant(const Relocation &R, int32_t Bias = 0) const {
    const Symbol *Sym =
        R.Sym->Type == STT_SECTION
            ? symbolAt(R.Sym->Section, uint32_t(R.Addend) - Bias)
            : nullptr;
    return Sym ? *Sym : *R.Sym;
  }

  void addSegment(std::string Title, uint32_t Size,
                  ArrayRef<OutputSection *> Sections) {
    Explanation::Segment Segment{Title, 0, Size};
    for (const OutputSection *Output : Sections) {
      Explanation::Output Shown{Output->Name.str(), uint32_t(Output->Address),
                                uint32_t(Output->Size)};
      for (const InputSection *Input : Output->Inputs) {
        const InputFile &File = *Input->File;
        if ((Input->Size || !Input->Pieces.empty()) && wants(*Input))
          Shown.Inputs.push_back(
              {File.Name.str(), Input->Name.str(),
               (File.Member.empty() ? File.Name : File.ArchivePath).str(),
               Input->Address, Input->Size});
      }
      if (!Shown.Inputs.empty() || Wants.Only.empty())
        Segment.Sections.push_back(std::move(Shown));
    }
    if (Segment.Sections.empty())
      return;
    Segment.Address = Sections[0]->Address;
    E.Segments.push_back(std::move(Segment));
  }

  void addSegments() {
    for (const Segment &S : Ctx.Segments)
      if (S.Type == PT_LOAD)
        addSegment("segment: " + describePermissions(S.Flags), S.Size,
                   S.Sections);
    std::vector<OutputSection *> Others;
    uint32_t Size = 0;
    for (OutputSection *Output : Ctx.Outputs)
      if ((!Output->isLoaded() || Ctx.Opts.Relocatable) &&
          !Ctx.isFileTable(*Output)) {
        Others.push_back(Output);
        Size += Output->Size;
      }
    addSegment("not loaded", Size, Others);
  }

  void addDropped() {
    constexpr const char *Why[] = {"", "nothing reaches it (--gc-sections)",
                                   "an earlier file has its COMDAT group",
                                   "the script discards it"};
    for (const InputSection *Section : Ctx.Sections)
      if (!Section->isKept() && Section->Size && wants(*Section))
        E.Dropped.push_back(
            {(Section->File->Name + ":(" + Section->Name + ")").str(),
             Why[Section->Fate]});
  }

  static std::string describeSlot(Formula F, const std::string &Name) {
    if (F == Formula::Absolute)
      return "the address of " + Name;
    if (F == Formula::Module)
      return "the thread-local block of " + Name;
    return "the offset of " + Name +
           (F == Formula::ModuleOffset ? " in its block"
                                       : " from the thread pointer");
  }

  void addEntries() {
    for (const Symbol *Sym : Ctx.PltSymbols)
      if (Wants.wantsSymbol(Sym->Name))
        E.Entries.push_back(
            {".plt",
             "jumps to " + quote(Sym->Name) + " through the slot at " +
                 hex(callSlotOf(Ctx, *Sym)),
             "jump to " + quote(Sym->Name), pltEntryOf(Ctx, *Sym)});
    if (const InputSection *Got = Ctx.Made.Got)
      for (const Relocation &R : Got->Relocations)
        if (Wants.wantsSymbol(meant(R).Name))
          E.Entries.push_back(
              {".got",
               describeSlot(R.Kind->Value, quote(meant(R).Name)) +
                   (R.Route == Relocation::ByLoader ? ", set by the loader"
                                                    : ""),
               quote(meant(R).Name), Got->Address + R.Offset});
    for (const Symbol *Sym : Ctx.PltSymbols)
      if (Wants.wantsSymbol(Sym->Name))
        E.Entries.push_back(
            {".got.plt",
             "the address of " + quote(Sym->Name) + ", once it is bound",
             quote(Sym->Name), callSlotOf(Ctx, *Sym)});
  }

  std::string describeRoute(const Relocation &R) const {
    const Symbol &Sym = *R.Sym;
    switch (R.Route) {
    case Relocation::ThroughSlot:
      return "the code finds it in a slot of the GOT";
    case Relocation::ThroughCall:
      return "the loader chooses the function, so the call reads a slot";
    case Relocation::ThroughPlt:
      return "the loader chooses the function, so S is its PLT entry";
    case Relocation::ThroughThunk:
      return "it is out of the call's reach, so S is a thunk that jumps to it";
    case Relocation::ByLoader:
      return Sym.IsPreemptible
                 ? "left for the loader, which chooses the definition"
                 : "left for the loader, which knows where this module lies";
    case Relocation::Direct:
      break;
    }
    if (Sym.LivesInPlt)
      return "its PLT entry serves as its address, in every module";
    if (Sym.Section && Sym.Section == Ctx.Made.Copies)
      return "the loader copies it from its library to S";
    return Sym.isMissing() ? "it is weak and undefined, so S is 0" : "";
  }

  void addPatch(const InputSection &Section, const Relocation &R) {
    const Symbol *Holder = symbolAt(&Section, R.Offset);
    const Symbol &Sym = meant(R, Ctx.callAddend(Section, R).value_or(0));
    if (!wants(*Section.File) && !Wants.wantsSymbol(Sym.Name) &&
        !(Holder && Wants.wantsSymbol(Holder->Name)))
      return;

    Explanation::Patch Patch{describe(Section, R.Offset), R.Kind->Name,
                             quote(Sym.Name), describeRoute(R)};
    if (Holder)
      Patch.Place += " in " + quote(Holder->Name);
    if (&Sym != R.Sym)
      Patch.Symbol += " (named by its section, " + R.Sym->Name.str() + ")";
    else if (!Sym.isMissing() && Sym.File && Sym.File != Section.File &&
             Sym.File != &Ctx.Internal)
      Patch.Symbol += " of " + Sym.File->Name.str();
    Patch.Address = Section.Address + R.Offset;
    if (R.Route != Relocation::ByLoader)
      describePatch(Patch, *R.Kind, operandsOf(Ctx, Section, R),
                    Section.Data.data() + R.Offset, Ctx.Endian,
                    Section.Flags & SHF_EXECINSTR ? &Code : nullptr);
    E.Patches.push_back(std::move(Patch));
  }

  const Context &Ctx;
  const ExplainOptions &Wants;
  Disassembly Code;
  SymbolsBySection Symbols;
  Explanation E;
};

} // namespace

void explainLink(const Context &Ctx, const Twine &Title) {
  if (Ctx.Opts.Explain.Format == ExplainOptions::Off)
    return;
  Explanation E = Explainer(Ctx).run();
  E.Title = Title.str();
  print(E, Ctx.Opts.Explain);
}

} // namespace cpu0::linker
