//===-- Segments.cpp - What the loader sees -------------------------------===//
//
// Sections are for the linker. A loader maps segments: runs of sections that
// lie together and have the same permissions.
//
//===----------------------------------------------------------------------===//

#include "linker/Phases.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {

static uint32_t permissionsOf(const OutputSection &Section) {
  if (Section.Name == ".vectors" && !Section.Address)
    return PF_X; // So that a load through a null pointer faults.
  return PF_R | (Section.Flags & SHF_WRITE ? PF_W : 0) |
         (Section.Flags & SHF_EXECINSTR ? PF_X : 0);
}

/// Returns the sections that have a place in one of the two address spaces, in
/// its order, and reports those that overlap there.
static std::vector<OutputSection *>
sortAndCheck(Context &Ctx, uint64_t OutputSection::*Start, StringRef Space) {
  std::vector<OutputSection *> Sections;
  for (OutputSection *Section : Ctx.Outputs)
    if (Section->isLoaded() &&
        (Section->hasBytes() || Start == &OutputSection::Address))
      Sections.push_back(Section);
  stable_sort(Sections,
              [&](auto *A, auto *B) { return A->*Start < B->*Start; });

  auto Describe = [&](const OutputSection *S) {
    return ("'" + S->Name + "' [" + hex(S->*Start) + ", " +
            hex(S->*Start + S->Size) + ")")
        .str();
  };
  for (size_t I = 1; I < Sections.size(); ++I)
    if (Sections[I - 1]->*Start + Sections[I - 1]->Size > Sections[I]->*Start)
      Ctx.error("sections " + Describe(Sections[I - 1]) + " and " +
                Describe(Sections[I]) + " overlap " + Space);
  return Sections;
}

/// A page has one set of permissions, so sections that share one must join.
static bool continues(const Segment &Last, const OutputSection &Next,
                      uint64_t Page) {
  const OutputSection &Previous = *Last.Sections.back();
  if (Next.hasBytes() &&
      Next.LoadAddress - Next.Address !=
          Last.Sections[0]->LoadAddress - Last.Sections[0]->Address)
    return false;
  return (Previous.end() - 1) / Page == Next.Address / Page ||
         (Last.Flags == permissionsOf(Next) &&
          Next.Address - Previous.end() <
              std::max<uint64_t>(Page, Next.Alignment));
}

static void addThreadLocalSegment(Context &Ctx,
                                  ArrayRef<OutputSection *> Sections) {
  Segment Tls{PT_TLS, PF_R, 1};
  for (OutputSection *Section : Sections)
    if (Section->Flags & SHF_TLS) {
      Tls.Sections.push_back(Section);
      Tls.Alignment = std::max(Tls.Alignment, Section->Alignment);
    }
  if (!Tls.Sections.empty())
    Ctx.Segments.push_back(Tls);
}

void createSegments(Context &Ctx) {
  std::vector<OutputSection *> Sections =
      sortAndCheck(Ctx, &OutputSection::Address, "in memory");
  if (!Ctx.failed())
    sortAndCheck(Ctx, &OutputSection::LoadAddress, "at their load addresses");

  for (OutputSection *Section : Sections) {
    if (Ctx.Segments.empty() ||
        !continues(Ctx.Segments.back(), *Section, Ctx.Arch->PageSize))
      Ctx.Segments.push_back({PT_LOAD, 0, Ctx.Arch->PageSize});
    Segment &Last = Ctx.Segments.back();
    Last.Flags |= permissionsOf(*Section);
    Last.Sections.push_back(Section);
    if (Ctx.Opts.isPositionIndependent()) // The loader must keep it aligned.
      Last.Alignment = std::max(Last.Alignment, Section->Alignment);
  }

  // These only point into the loaded segments.
  addThreadLocalSegment(Ctx, Sections);
  if (OutputSection *Dynamic = Ctx.Made.Dynamic->Output)
    Ctx.Segments.push_back({PT_DYNAMIC, PF_R | PF_W, 4, {Dynamic}});
  if (OutputSection *Index = Ctx.findOutput(".eh_frame_hdr");
      Index && Index->isLoaded())
    Ctx.Segments.push_back({PT_GNU_EH_FRAME, PF_R, 4, {Index}});

  for (Segment &S : Ctx.Segments)
    for (const OutputSection *Section : S.Sections) {
      S.Size = Section->end() - S.Sections[0]->Address;
      // .tbss is used in place, and no start-up code clears it.
      if (Section->hasBytes() ||
          (S.Type == PT_LOAD && Section->Flags & SHF_TLS))
        S.FileSize = S.Size;
    }
}

} // namespace cpu0::linker
