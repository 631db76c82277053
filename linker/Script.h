//===-- Script.h - Linker scripts -------------------------------*- C++ -*-===//
//
// Every link is laid out by a script: the user's, or the default one.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_LINKER_SCRIPT_H
#define CPU0_LINKER_SCRIPT_H

#include "linker/Model.h"
#include "llvm/Support/GlobPattern.h"
#include <deque>

namespace cpu0::linker {

struct Context;

struct Expression {
  /// An operator such as "+" or "?", a function such as "ALIGN", or one of
  /// "number", "symbol", "." and "negate".
  llvm::StringRef Operator;
  llvm::SmallVector<const Expression *, 2> Operands;
  llvm::StringRef Name; ///< Of a symbol, section or region.
  uint64_t Number = 0;
  unsigned Height = 1;
};

/// Input sections by name, such as `.text.*`.
struct SectionPattern {
  llvm::GlobPattern Name;
  std::vector<llvm::GlobPattern> ExcludedFiles;
};

struct Statement {
  enum StatementKind {
    Assignment, ///< Name = Value, where Name may be "."
    Assertion,  ///< ASSERT(Value, Name)
    Data,       ///< LONG(Value) and the like, held in Sections[0]
    Inputs,     ///< Files(Patterns)
    Output,     ///< Section : { ... }
  };

  enum Order { Unsorted, ByName, ByAlignment, ByPriority };

  StatementKind Kind;
  llvm::StringRef Where; ///< "board.ld:12"
  llvm::StringRef Name;
  const Expression *Value = nullptr;
  bool IsProvide = false, IsHidden = false, IsKeep = false, SortsFiles = false;
  Symbol *Target = nullptr; ///< Null for "." and for a PROVIDE of no use.

  std::optional<llvm::GlobPattern> Files; ///< None stands for "*".
  std::vector<SectionPattern> Patterns;
  Order Sort = Unsorted;
  std::vector<InputSection *> Sections;
  OutputSection *Section = nullptr; ///< That it describes, or lies in.
};

struct Region {
  llvm::StringRef Name, Where, Attributes;
  const Expression *OriginValue, *LengthValue;
  uint64_t Origin = 0, Length = 0, Next = 0;
};

struct OutputSection {
  llvm::StringRef Name, Where;
  std::vector<Statement *> Body;
  const Expression *AddressValue = nullptr, *LoadValue = nullptr,
                   *AlignValue = nullptr, *FillValue = nullptr;
  Region *RunsIn = nullptr, *LoadsIn = nullptr;
  bool IsNoLoad = false;

  std::vector<InputSection *> Inputs; ///< In the order of their addresses.
  uint32_t Type = llvm::ELF::SHT_NOBITS, Flags = 0, Alignment = 1,
           EntrySize = 0, Link = 0, Info = 0, Fill = 0;
  uint64_t Address = 0, LoadAddress = 0, Size = 0, FileOffset = 0;
  uint32_t NameOffset = 0;
  uint32_t Index = 0; ///< 0 if it is empty, and so left out.

  bool isDiscard() const { return Name == "/DISCARD/"; }
  bool isLoaded() const { return Flags & llvm::ELF::SHF_ALLOC; }
  bool hasBytes() const { return Type != llvm::ELF::SHT_NOBITS; }
  uint64_t end() const { return Address + Size; }
};

struct Script {
  std::vector<Statement *> Body;
  bool HasSections = false;
  llvm::StringMap<OutputSection *> SectionsByName;
  llvm::StringMap<Region *> RegionsByName;

  // These own the nodes.
  std::deque<Expression> Expressions;
  std::deque<Statement> Statements;
  std::deque<OutputSection> Sections;
  std::deque<Region> Regions;

  Statement &add(Statement::StatementKind Kind, llvm::StringRef Where) {
    return Statements.emplace_back(Statement{Kind, Where});
  }

  /// Makes an output section, and the statement that stands for it.
  Statement &addSection(llvm::StringRef Name, llvm::StringRef Where) {
    Statement &S = add(Statement::Output, Where);
    S.Section = &Sections.emplace_back(OutputSection{Name, Where});
    SectionsByName.try_emplace(Name, S.Section);
    return S;
  }
};

/// Adds a script to Ctx.Layout, and what it says of inputs to Ctx.Opts.
void parseScript(Context &Ctx, llvm::MemoryBufferRef Text);

/// The same for the argument of --defsym.
void parseDefinition(Context &Ctx, llvm::StringRef Text);

extern const char DefaultScript[];

} // namespace cpu0::linker

#endif
