//===-- Model.h - Files, sections, symbols and relocations ------*- C++ -*-===//
//
// The things that a link is about. Each phase fills in more of their fields.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_LINKER_MODEL_H
#define CPU0_LINKER_MODEL_H

#include "linker/ElfFile.h"
#include "linker/Relocation.h"

namespace cpu0::linker {

struct InputSection;
struct OutputSection;
struct Statement;
struct Symbol;

struct InputFile {
  enum FileKind : uint8_t { Object, Bitcode, Library, Archive, Internal };

  FileKind Kind;
  llvm::StringRef Name; ///< "a.o", or "libc.a(puts.o)" for a member.
  llvm::StringRef ArchivePath, Member;
  llvm::StringRef Bytes; ///< Of an object.

  /// By their indices in the file. A section that is only a table is null.
  llvm::MutableArrayRef<InputSection *> Sections;
  llvm::MutableArrayRef<Symbol *> Symbols;

  /// Why a member is in the link: null under --whole-archive.
  const Symbol *WantedFor = nullptr;

  bool IsOptimized = false; ///< It is what the bitcode was compiled to.

  // For a shared library.
  llvm::StringRef SoName;
  bool IsNeeded = false; ///< The output will ask the loader for it.
};

/// A COMDAT group: sections of which the link keeps one file's copy.
struct Group {
  Symbol *Signature;
  llvm::MutableArrayRef<InputSection *> Members;
};

struct Relocation {
  /// How the place comes to refer to the symbol.
  enum RouteKind : uint8_t {
    Direct,
    ThroughSlot,  ///< Detour is an offset in .got.
    ThroughCall,  ///< Through the symbol's slot in .got.plt.
    ThroughPlt,   ///< Through the symbol's entry in .plt.
    ThroughThunk, ///< Detour is an index of Context::Thunks.
    ByLoader,     ///< It is left for load time.
  };

  const RelocationKind *Kind;
  Symbol *Sym;
  uint32_t Offset;
  int32_t Addend;
  uint32_t Detour = 0;
  RouteKind Route = Direct;
};

/// A string or constant of a mergeable section, and the one copy that is kept.
struct Piece {
  uint32_t InputOffset, HomeOffset;
  const InputSection *Home;
};

/// Relocations that count as a section's own when garbage is collected.
struct Attachment {
  llvm::ArrayRef<Relocation> Relocations;
  Attachment *Next;
};

struct InputSection {
  enum FateKind : uint8_t { Kept, Unreached, Duplicate, Discarded };

  const InputFile *File;
  llvm::StringRef Name;
  uint32_t Type, Flags, Alignment;
  uint32_t Size = 0, EntrySize = 0;
  llvm::ArrayRef<uint8_t> Data; ///< Empty for SHT_NOBITS.

  /// As in the file. Context::relocations() decodes them on first use.
  llvm::ArrayRef<uint8_t> RawRelocations;
  llvm::MutableArrayRef<Relocation> Relocations;
  bool HasAddends = true;

  FateKind Fate = Kept;
  Group *Comdat = nullptr;
  Attachment *Attachments = nullptr;
  llvm::ArrayRef<Piece> Pieces;

  Statement *Rule = nullptr; ///< The line of the script that matches it.
  OutputSection *Output = nullptr;
  uint32_t Address = 0; ///< If it is not loaded, its offset in Output.

  bool isKept() const { return Fate == Kept; }
  bool isLoaded() const { return Flags & llvm::ELF::SHF_ALLOC; }
  bool isEhFrame() const { return Name == ".eh_frame"; }

  /// The address of the byte that had this offset in the input.
  uint32_t addressOf(uint32_t Offset) const {
    return Pieces.empty() ? Address + Offset : mergedAddressOf(Offset);
  }
  uint32_t mergedAddressOf(uint32_t Offset) const;
};

struct Symbol {
  enum StateKind : uint8_t {
    Undefined,
    Lazy,   ///< An archive member would define it; Value is its offset.
    Shared, ///< A shared library defines it; Value is its address there.
    Common, ///< A tentative definition; Value is its alignment.
    Defined,
  };
  static constexpr uint32_t NoIndex = ~0U;

  llvm::StringRef Name;
  const InputFile *File = nullptr;     ///< Where the definition is.
  const InputFile *Referrer = nullptr; ///< The first that cannot do without it.
  InputSection *Section = nullptr;     ///< If null, Value is the address.
  uint32_t Value = 0, Size = 0;
  uint32_t PltIndex = NoIndex, DynamicIndex = 0, TableIndex = 0;
  StateKind State = Undefined;
  uint8_t Binding = llvm::ELF::STB_GLOBAL, Type = llvm::ELF::STT_NOTYPE,
          Visibility = llvm::ELF::STV_DEFAULT;

  bool IsMentioned = false;   ///< By an object, an option or the script.
  bool IsRequired = false;    ///< By one of those, and not weakly.
  bool IsInLibrary = false;   ///< A shared library uses or defines it.
  bool HasRival = false;      ///< An archive has another definition.
  bool IsScripted = false;    ///< The script assigns to it.
  bool IsAddress = false;     ///< It has no section, yet moves with the module.
  bool IsPreemptible = false; ///< The loader decides which definition it means.
  bool LivesInPlt = false; ///< Its PLT entry serves as the function's address.

  bool isDefined() const { return State == Defined; }
  bool isMissing() const { return State == Undefined || State == Lazy; }
  bool isWeak() const { return Binding == llvm::ELF::STB_WEAK; }
  bool isLocal() const { return Binding == llvm::ELF::STB_LOCAL; }
  bool isDropped() const { return Section && !Section->isKept(); }
  /// Such as `$BB0_1`, which is in an object only for its relocations.
  bool isAssemblerLabel() const {
    return isLocal() && (Name.starts_with(".L") || Name.starts_with("$"));
  }
  bool movesWithModule() const { return Section || IsAddress; }

  uint32_t address() const {
    if (!isDefined())
      return 0;
    return Section ? Section->addressOf(Value) : Value;
  }
};

/// A program header.
struct Segment {
  uint32_t Type, Flags, Alignment;
  std::vector<OutputSection *> Sections;
  uint32_t FileOffset = 0, FileSize = 0, Size = 0;
};

} // namespace cpu0::linker

#endif
