//===-- Placement.cpp - Which output section takes each input -------------===//

#include "linker/Phases.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {

static bool matchesFile(const GlobPattern &Pattern, const InputFile &File) {
  if (File.Member.empty())
    return Pattern.match(File.Name);
  return Pattern.match(File.Member) || Pattern.match(File.ArchivePath) ||
         Pattern.match((File.ArchivePath + ":" + File.Member).str());
}

static bool matches(const Statement &Rule, const InputSection &Section) {
  auto MatchesFile = [&](const GlobPattern &Files) {
    return matchesFile(Files, *Section.File);
  };
  for (const SectionPattern &Pattern : Rule.Patterns)
    if (Pattern.Name.match(Section.Name) &&
        none_of(Pattern.ExcludedFiles, MatchesFile))
      return !Rule.Files || MatchesFile(*Rule.Files);
  return false;
}

void matchSections(Context &Ctx) {
  std::vector<Statement *> Rules;
  for (Statement &S : Ctx.Layout.Statements)
    if (S.Kind == Statement::Inputs)
      Rules.push_back(&S);

  for (InputSection *Section : Ctx.Sections) {
    if (!Section->isKept())
      continue;
    auto First = find_if(
        Rules, [&](Statement *Rule) { return matches(*Rule, *Section); });
    if (First == Rules.end())
      continue;
    if (!(*First)->Section->isDiscard())
      Section->Rule = *First;
    // The program cannot do without the linker's own tables.
    else if (Section->File != &Ctx.Internal ||
             Section->Name.starts_with(".eh_frame"))
      Section->Fate = InputSection::Discarded;
  }
}

/// The output section for an input that the script does not mention.
static StringRef defaultOutputName(StringRef Name) {
  if (Name == "COMMON")
    return ".bss";
  for (StringRef Stem :
       {".text", ".rodata", ".data", ".bss", ".sdata", ".sbss", ".tdata",
        ".tbss", ".init_array", ".fini_array", ".gcc_except_table"})
    if (Name.starts_with(Stem) && Name.substr(Stem.size()).starts_with("."))
      return Stem;
  return Name;
}

/// Gives each such orphan a rule of its own. Returns the sections that are new.
static std::vector<Statement *> adoptOrphans(Context &Ctx) {
  std::vector<Statement *> NewSections;
  StringMap<Statement *> Rules;
  for (InputSection *Section : Ctx.Sections) {
    if (!Section->isKept() || Section->Rule)
      continue;
    StringRef Name = defaultOutputName(Section->Name);
    Statement *&Rule = Rules[Name];
    if (!Rule) {
      if (!Ctx.Layout.SectionsByName.contains(Name))
        NewSections.push_back(
            &Ctx.Layout.addSection(Name, Section->File->Name));
      Rule = &Ctx.Layout.add(Statement::Inputs, "");
      Rule->Section = Ctx.Layout.SectionsByName[Name];
      Rule->Section->Body.push_back(Rule);
      if (Name.ends_with("_array"))
        Rule->Sort = Statement::ByPriority;
    }
    Section->Rule = Rule;
  }
  return NewSections;
}

/// `.init_array.101` runs before `.init_array.200`, and both before the plain
/// `.init_array`. The older `.ctors` counts from the other end.
static unsigned priorityOf(StringRef Name) {
  unsigned Priority;
  if (Name.rsplit('.').second.getAsInteger(10, Priority))
    return 65536;
  return Name.starts_with(".ctors") || Name.starts_with(".dtors")
             ? 65535 - Priority
             : Priority;
}

static void sortInputs(Statement &Rule) {
  if (!Rule.SortsFiles && Rule.Sort == Statement::Unsorted)
    return;
  stable_sort(Rule.Sections, [&](const InputSection *A, const InputSection *B) {
    if (Rule.SortsFiles && A->File->Name != B->File->Name)
      return A->File->Name < B->File->Name;
    if (Rule.Sort == Statement::ByAlignment)
      return A->Alignment > B->Alignment;
    if (Rule.Sort == Statement::ByPriority)
      return priorityOf(A->Name) < priorityOf(B->Name);
    return Rule.Sort == Statement::ByName && A->Name < B->Name;
  });
}

/// An output section has all the permissions of its inputs.
static void inheritAttributes(OutputSection &Output) {
  for (Statement *S : Output.Body) {
    sortInputs(*S);
    append_range(Output.Inputs, S->Sections);
  }
  constexpr uint32_t Mergeable = SHF_MERGE | SHF_STRINGS;
  if (!Output.Inputs.empty()) {
    Output.Flags = Output.Inputs[0]->Flags & Mergeable;
    Output.EntrySize = Output.Inputs[0]->EntrySize;
  }
  for (InputSection *Input : Output.Inputs) {
    Input->Output = &Output;
    Output.Flags |=
        Input->Flags & (SHF_ALLOC | SHF_WRITE | SHF_EXECINSTR | SHF_TLS);
    Output.Flags &= Input->Flags | ~Mergeable;
    if (Input->EntrySize != Output.EntrySize) {
      Output.EntrySize = 0;
      Output.Flags &= ~Mergeable;
    }
    Output.Alignment = std::max(Output.Alignment, Input->Alignment);
    if (Input->Type != SHT_NOBITS && !Output.IsNoLoad)
      Output.Type = Output.hasBytes() && Output.Type != Input->Type
                        ? uint32_t(SHT_PROGBITS)
                        : Input->Type;
  }
  // Such as a stack: room that only `. += SIZE` makes.
  if (Output.Inputs.empty() && !Output.Name.starts_with(".debug"))
    Output.Flags = SHF_ALLOC | SHF_WRITE;
}

enum Rank { Code, Constants, Data, ThreadLocals, Zeroes, NotLoaded, Ranks };

static Rank rankOf(const OutputSection &Section) {
  if (!Section.isLoaded())
    return NotLoaded;
  if (Section.Flags & SHF_TLS)
    return ThreadLocals;
  if (Section.Flags & SHF_EXECINSTR)
    return Code;
  if (!(Section.Flags & SHF_WRITE))
    return Constants;
  return Section.hasBytes() ? Data : Zeroes;
}

/// The usual section of each rank, which is a good neighbour even when empty.
constexpr StringLiteral UsualNames[Ranks] = {".text",  ".rodata", ".data",
                                             ".tdata", ".bss",    ".comment"};

/// Finds the statement that an orphan of each rank should follow: the rank's
/// usual section, or else its last, or else a lower rank's.
static std::array<Statement *, Ranks> findNeighbours(const Script &Layout) {
  std::array<Statement *, Ranks> Neighbours = {};
  for (Statement *S : Layout.Body)
    if (S->Kind == Statement::Output && !S->Section->Inputs.empty())
      Neighbours[rankOf(*S->Section)] = S;
  for (Statement *S : Layout.Body)
    if (S->Kind == Statement::Output)
      if (const auto *Name = find(UsualNames, S->Section->Name);
          Name != std::end(UsualNames))
        Neighbours[Name - UsualNames] = S;
  for (unsigned R = 1; R != Ranks; ++R)
    if (!Neighbours[R])
      Neighbours[R] = Neighbours[R - 1];
  return Neighbours;
}

static void insertOrphans(Context &Ctx, std::vector<Statement *> Orphans) {
  // The thread-local block starts with its initial values.
  auto Key = [](const Statement *S) {
    return std::pair(rankOf(*S->Section), !S->Section->hasBytes());
  };
  stable_sort(Orphans,
              [&](Statement *A, Statement *B) { return Key(A) < Key(B); });
  std::array<Statement *, Ranks> Neighbours = findNeighbours(Ctx.Layout);
  DenseMap<Statement *, std::vector<Statement *>> Followers;
  std::vector<Statement *> Body;
  for (Statement *Orphan : Orphans) {
    OutputSection &Section = *Orphan->Section;
    if (Section.Name == ".vectors") {
      Section.AddressValue =
          &Ctx.Layout.Expressions.emplace_back(Expression{"number"});
      Body.push_back(Orphan);
      continue;
    }
    Statement *Neighbour = Neighbours[rankOf(Section)];
    if (Neighbour)
      Section.RunsIn = Neighbour->Section->RunsIn;
    Followers[Neighbour].push_back(Orphan);
  }
  for (Statement *S : Ctx.Layout.Body) {
    Body.push_back(S);
    append_range(Body, Followers.lookup(S));
  }
  append_range(Body, Followers.lookup(nullptr));
  Ctx.Layout.Body = std::move(Body);
}

void placeSections(Context &Ctx) {
  erase_if(Ctx.Sections, [&](const InputSection *Section) {
    return Section->File == &Ctx.Internal && !Section->Size;
  });
  std::vector<Statement *> Orphans = adoptOrphans(Ctx);
  for (InputSection *Section : Ctx.Sections)
    if (Section->isKept())
      Section->Rule->Sections.push_back(Section);
  for (OutputSection &Output : Ctx.Layout.Sections)
    inheritAttributes(Output);
  insertOrphans(Ctx, std::move(Orphans));
}

} // namespace cpu0::linker
