//===-- Resolver.cpp - Giving each global name one meaning ----------------===//

#include "linker/Resolver.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {

Resolver::Resolver(Context &Ctx) : Ctx(Ctx) {
  for (const std::string &Name : Ctx.Opts.Wrapped) {
    Redirections[Name] = Ctx.save("__wrap_" + Name);
    Redirections["__real_" + Name] = Ctx.save(Name);
  }
}

Symbol definitionOf(const ElfSymbol &Entry, const InputFile &File) {
  Symbol Sym{Entry.Name, &File};
  bool IsCommon =
      Entry.Where == ElfSymbol::Common && Entry.Binding != STB_LOCAL;
  Sym.State = IsCommon ? Symbol::Common : Symbol::Defined;
  Sym.Value = std::max<uint32_t>(Entry.Value, IsCommon);
  Sym.Size = Entry.Size;
  Sym.Binding = Entry.Binding == STB_GNU_UNIQUE ? STB_WEAK : Entry.Binding;
  Sym.Type = Entry.Type;
  Sym.Visibility = Entry.Visibility;
  return Sym;
}

/// The strictest visibility that any object gives a symbol holds for all.
static void restrictVisibility(Symbol &Sym, uint8_t Visibility) {
  if (Visibility != STV_DEFAULT &&
      (Sym.Visibility == STV_DEFAULT || Visibility < Sym.Visibility))
    Sym.Visibility = Visibility;
}

Symbol &Resolver::refer(StringRef Name, const InputFile &From, bool IsWeak) {
  Symbol &Sym = Ctx.intern(Name);
  if (From.Kind == InputFile::Library) {
    Sym.IsInLibrary = true;
  } else if (From.Kind != InputFile::Bitcode) { // Its object will say.
    Sym.IsMentioned = true;
    Sym.IsRequired |= !IsWeak;
  }
  // A weak reference pulls nothing out of an archive.
  if (!IsWeak && !Sym.Referrer) {
    Sym.Referrer = &From;
    if (Sym.State == Symbol::Lazy)
      Wanted.push_back(&Sym);
  }
  return Sym;
}

Symbol &Resolver::referFromObject(const ElfSymbol &Entry,
                                  const InputFile &From) {
  StringRef Name = Entry.Name;
  if ((Entry.Where == ElfSymbol::Undefined || From.IsOptimized) &&
      isRedirected(Name))
    Name = Redirections[Name];
  Symbol &Sym = refer(Name, From, Entry.Binding == STB_WEAK);
  restrictVisibility(Sym, Entry.Visibility);
  if (Sym.isMissing() && Entry.Type != STT_NOTYPE)
    Sym.Type = Entry.Type;
  return Sym;
}

void Resolver::offer(StringRef Name, const InputFile &Archive,
                     uint32_t Offset) {
  Symbol &Sym = Ctx.intern(Name);
  Sym.HasRival |= Sym.State != Symbol::Undefined;
  if (Sym.State != Symbol::Undefined || Sym.IsScripted)
    return;
  Sym.State = Symbol::Lazy;
  Sym.File = &Archive;
  Sym.Value = Offset;
  if (Sym.Referrer)
    Wanted.push_back(&Sym);
}

Symbol *Resolver::nextWanted() {
  while (!Wanted.empty()) {
    Symbol *Sym = Wanted.front();
    Wanted.pop_front();
    if (Sym->State == Symbol::Lazy) // No other member has defined it since.
      return Sym;
  }
  return nullptr;
}

enum Strength { Missing, InLibrary, Weak, Tentative, Strong };

static Strength strengthOf(const Symbol &Sym) {
  if (Sym.isMissing())
    return Missing;
  if (Sym.State == Symbol::Shared)
    return InLibrary;
  if (Sym.State == Symbol::Common)
    return Tentative;
  return Sym.isWeak() ? Weak : Strong;
}

Symbol &Resolver::define(const Symbol &Candidate) {
  Symbol &Sym = Ctx.intern(Candidate.Name);
  Strength Old = strengthOf(Sym), New = strengthOf(Candidate);
  if (New == InLibrary) {
    Sym.IsInLibrary = true;
    if (Sym.State == Symbol::Lazy) // The archive came first.
      return Sym;
  } else {
    Sym.IsMentioned |= Candidate.File->Kind != InputFile::Bitcode;
    restrictVisibility(Sym, Candidate.Visibility);
  }

  Sym.HasRival |= Sym.State == Symbol::Lazy &&
                  Sym.File->Name != Candidate.File->ArchivePath;
  if (New > Old) {
    Sym.State = Candidate.State;
    Sym.File = Candidate.File;
    Sym.Section = Candidate.Section;
    Sym.Value = Candidate.Value;
    Sym.Size = Candidate.Size;
    Sym.Binding = Candidate.Binding;
    Sym.Type = Candidate.Type;
  } else if (New == Tentative && Old == Tentative) {
    Sym.Size = std::max(Sym.Size, Candidate.Size);
    Sym.Value = std::max(Sym.Value, Candidate.Value);
  } else if (New == Strong && !Ctx.Opts.AllowDuplicates) {
    reportDuplicate(Sym, Candidate);
  }
  return Sym;
}

void Resolver::reportDuplicate(const Symbol &First, const Symbol &Second) {
  auto IsConstant = [](const Symbol &Sym) {
    return !Sym.Section && Sym.File->Kind != InputFile::Bitcode;
  };
  if (IsConstant(First) && IsConstant(Second) && First.Value == Second.Value)
    return; // The same constant, from a header that both include.
  auto Place = [](const Symbol &Sym) {
    std::string Text =
        Sym.Section ? describe(*Sym.Section, Sym.Value) : Sym.File->Name.str();
    if (!Sym.File->Member.empty())
      Text += ", which is linked because " + whyLinked(*Sym.File);
    return "\n  defined at " + Text;
  };
  Ctx.error("duplicate symbol " + quote(First.Name) + Place(First) +
            Place(Second));
}

void Resolver::allocateCommons() {
  for (Symbol *Sym : Ctx.Globals) {
    if (Sym->State != Symbol::Common)
      continue;
    bool IsTls = Sym->Type == STT_TLS;
    Sym->Section = &Ctx.make(InputSection{
        Sym->File, IsTls ? ".tbss" : "COMMON", SHT_NOBITS,
        SHF_ALLOC | SHF_WRITE | (IsTls ? SHF_TLS : 0U), Sym->Value, Sym->Size});
    Sym->State = Symbol::Defined;
    Sym->Type = IsTls ? STT_TLS : STT_OBJECT;
    Sym->Value = 0;
    Ctx.Sections.push_back(Sym->Section);
  }
}

} // namespace cpu0::linker
