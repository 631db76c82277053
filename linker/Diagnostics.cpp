//===-- Diagnostics.cpp - Saying where, and what may be meant -------------===//

#include "linker/Phases.h"
#include "linker/SourceLines.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;

namespace cpu0::linker {

std::string quote(StringRef SymbolName) {
  return "'" + demangle(SymbolName) + "'";
}

std::string describe(const InputSection &Section, uint32_t Offset) {
  return (Section.File->Name + ":(" + Section.Name + "+" + hex(Offset) + ")")
      .str();
}

/// " at a.c:12", if the object has debug information.
static std::string sourceOf(const InputSection &Section, uint32_t Offset) {
  const InputFile &File = *Section.File;
  const auto *Index = find(File.Sections, &Section);
  if (Index == File.Sections.end())
    return "";
  ElfFile Elf = cantFail(ElfFile::parse({File.Bytes, File.Name}));
  std::optional<SourceLine> Line =
      SourceLines(Elf).find(Index - File.Sections.begin(), Offset);
  return Line ? " at " + Line->Name + ":" + utostr(Line->Number) : "";
}

std::string locate(const InputSection &Section, uint32_t Offset) {
  std::string Place = describe(Section, Offset);
  for (const Symbol *Sym : Section.File->Symbols)
    if (Sym->Section == &Section && Offset - Sym->Value < Sym->Size) {
      Place += " in " + quote(Sym->Name);
      break;
    }
  return Place + sourceOf(Section, Offset);
}

std::string whyLinked(const InputFile &Member) {
  const Symbol *Sym = Member.WantedFor;
  if (!Sym)
    return "--whole-archive is on";
  return (Sym->Referrer->Name + " refers to " + quote(Sym->Name)).str();
}

/// Whether \p Mangled is C++'s name for the function \p Plain.
static bool isMangled(StringRef Mangled, StringRef Plain) {
  return Mangled.consume_front("_Z") &&
         Mangled.starts_with(utostr(Plain.size()) + Plain.str());
}

std::string hintAtMissing(const Context &Ctx, const Symbol &Missing) {
  StringRef Name = Missing.Name;
  for (const InputFile *File : Ctx.Objects)
    for (const Symbol *Sym : File->Symbols)
      if (Sym->isLocal() && Sym->Section && Sym->Name == Name)
        return ("\n  " + File->Name + " has one, but it is static").str();
  for (const Symbol *Sym : Ctx.Globals) {
    if (Sym->State == Symbol::Undefined || Sym == &Missing)
      continue;
    auto Hint = [&](StringRef Question) {
      return ("\n  " + Sym->File->Name + " defines " + quote(Sym->Name) + "; " +
              Question)
          .str();
    };
    if (isMangled(Name, Sym->Name) || isMangled(Sym->Name, Name))
      return Hint("is an extern \"C\" missing?");
    if (Name.size() > 3 &&
        Name.edit_distance_insensitive(Sym->Name, true, 1) <= 1)
      return Hint("did you mean that?");
  }
  return "";
}

} // namespace cpu0::linker
