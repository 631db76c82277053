//===-- Bitcode.cpp - Linking files of LLVM IR ----------------------------===//

#include "linker/Resolver.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {

void readBitcode(Context &Ctx, Resolver &Names, InputFile &File,
                 const BitcodeFile &Bitcode) {
  Ctx.BitcodeFiles.push_back(&File);
  File.Symbols = Ctx.makeArray<Symbol *>(Bitcode.Comdats.size());
  SmallDenseMap<StringRef, bool> IsFirstCopy;
  for (auto [Sym, Entry, Comdat] :
       zip(File.Symbols, Bitcode.Elf.Symbols, Bitcode.Comdats)) {
    if (!Comdat.empty() && !IsFirstCopy.contains(Comdat))
      IsFirstCopy[Comdat] = Names.claimGroup(Comdat);
    if (Entry.Where == ElfSymbol::Undefined ||
        (!Comdat.empty() && !IsFirstCopy[Comdat])) {
      Names.referFromObject(Entry, File);
      Sym = &Ctx.intern(Entry.Name);
    } else {
      Sym = &Names.define(definitionOf(Entry, File));
    }
  }
}

static Resolution resolve(const Context &Ctx, const InputFile &File,
                          const Symbol &Sym) {
  const Options &Opts = Ctx.Opts;
  bool IsVisible = Sym.Visibility == STV_DEFAULT;
  bool IsWrapped = is_contained(Opts.Wrapped, Sym.Name);
  // A member that comes later, for a call that only code generation makes, may
  // want a function of its own library that the program has replaced.
  bool IsUsedOutside =
      Sym.IsMentioned || Sym.IsInLibrary || Sym.HasRival || Sym.IsScripted ||
      IsWrapped || Sym.Name.starts_with("__wrap_") ||
      Sym.State == Symbol::Common || Opts.Relocatable ||
      ((Opts.Shared || Opts.ExportAll) && Sym.Visibility != STV_HIDDEN);
  return {Sym.File == &File, IsUsedOutside,
          Sym.isDefined() && Sym.File->Kind == InputFile::Bitcode &&
              !Opts.Relocatable && !IsWrapped && !(Opts.Shared && IsVisible),
          IsWrapped || Sym.IsScripted};
}

std::vector<StringRef> compileBitcode(Context &Ctx) {
  for (StringRef Name : Ctx.Lto->libraryCalls())
    if (Symbol *Sym = Ctx.findSymbol(Name))
      Sym->HasRival = true;
  std::vector<std::vector<Resolution>> Resolutions;
  for (const InputFile *File : Ctx.BitcodeFiles) {
    std::vector<Resolution> &Verdicts = Resolutions.emplace_back();
    for (const Symbol *Sym : File->Symbols)
      Verdicts.push_back(resolve(Ctx, *File, *Sym));
  }
  auto Compiled = Ctx.Lto->compile(Ctx.Opts, Resolutions);
  if (!Compiled) {
    Ctx.error(Compiled.takeError());
    return {};
  }

  // The new object defines again those that have survived.
  for (const InputFile *File : Ctx.BitcodeFiles)
    for (Symbol *Sym : File->Symbols)
      if (Sym->File == File && Sym->isDefined())
        Sym->State = Symbol::Undefined;
  std::vector<StringRef> Objects;
  for (const std::string &Bytes : *Compiled)
    Objects.push_back(Ctx.keep(Bytes));
  return Objects;
}

} // namespace cpu0::linker
