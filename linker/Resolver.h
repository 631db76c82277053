//===-- Resolver.h - Giving each global name one meaning --------*- C++ -*-===//
//
// A strong definition beats a common symbol, which beats a weak definition; any
// of them beats a shared library's. An archive only offers its symbols: a
// member joins the link when one is wanted, wherever the archive stands in the
// command.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_LINKER_RESOLVER_H
#define CPU0_LINKER_RESOLVER_H

#include "linker/Context.h"

namespace cpu0::linker {

class Resolver {
public:
  explicit Resolver(Context &Ctx);

  Symbol &refer(llvm::StringRef Name, const InputFile &From, bool IsWeak);
  /// A reference from an object, which --wrap may redirect.
  Symbol &referFromObject(const ElfSymbol &Entry, const InputFile &From);
  bool isRedirected(llvm::StringRef Name) const {
    return !Redirections.empty() && Redirections.contains(Name);
  }
  /// Takes a definition, which is Defined, Common or Shared, if it is the best.
  Symbol &define(const Symbol &Candidate);
  /// Notes that the member at \p Offset in \p Archive defines a symbol.
  void offer(llvm::StringRef Name, const InputFile &Archive, uint32_t Offset);

  /// The next symbol for which a member must be read, or null.
  Symbol *nextWanted();

  /// Whether this is the first COMDAT group of its name, and so the one kept.
  bool claimGroup(llvm::StringRef Signature) {
    return Groups.insert(llvm::CachedHashStringRef(Signature)).second;
  }

  /// Gives each common symbol that is left a section of its own.
  void allocateCommons();

private:
  void reportDuplicate(const Symbol &First, const Symbol &Second);

  Context &Ctx;
  std::deque<Symbol *> Wanted;
  llvm::StringMap<llvm::StringRef> Redirections;
  llvm::DenseSet<llvm::CachedHashStringRef> Groups;
};

/// What an entry of a file's symbol table defines, but for its section.
Symbol definitionOf(const ElfSymbol &Entry, const InputFile &File);

/// Makes the sections and symbols of an object. (ObjectFile.cpp)
void readObject(Context &Ctx, Resolver &Names, InputFile &File,
                const ElfFile &Elf);

/// Resolves a bitcode file's symbols; and later turns all such files into the
/// bytes of objects. (Bitcode.cpp)
void readBitcode(Context &Ctx, Resolver &Names, InputFile &File,
                 const BitcodeFile &Bitcode);
std::vector<llvm::StringRef> compileBitcode(Context &Ctx);

} // namespace cpu0::linker

#endif
