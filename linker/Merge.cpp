//===-- Merge.cpp - One copy of each string and constant ------------------===//
//
// A section marked SHF_MERGE is a list of pieces whose addresses need not be
// distinct. Each piece stays in the first section that has it, and the other
// sections shrink, and note where it is.
//
//===----------------------------------------------------------------------===//

#include "linker/Phases.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {

using PieceTable = DenseMap<CachedHashStringRef, Piece>;

static bool isMergeable(const InputSection &Section) {
  return (Section.Flags & (SHF_MERGE | SHF_WRITE)) == SHF_MERGE &&
         Section.EntrySize && Section.Alignment <= 16 &&
         Section.Data.size() == Section.Size &&
         Section.RawRelocations.empty() && Section.Relocations.empty();
}

/// A string runs to its terminator, which is as wide as a character.
static StringRef firstPiece(const InputSection &Section, StringRef Rest) {
  size_t Width = Section.EntrySize;
  if (!(Section.Flags & SHF_STRINGS))
    return Rest.take_front(Width);
  if (Width == 1)
    return Rest.take_front(std::min(Rest.find('\0'), Rest.size()) + 1);
  size_t End = 0;
  while (Rest.substr(End, Width).find_first_not_of('\0') != StringRef::npos)
    End += Width;
  return Rest.take_front(End + Width);
}

static void merge(Context &Ctx, InputSection &Section, PieceTable &Seen) {
  std::vector<Piece> Pieces;
  std::vector<uint8_t> Bytes;
  StringRef All = toStringRef(Section.Data);
  for (uint32_t At = 0; At < All.size();) {
    StringRef Text = firstPiece(Section, All.substr(At));
    uint32_t Free = alignTo(Bytes.size(), Section.Alignment);
    auto [Copy, IsFirst] =
        Seen.try_emplace(CachedHashStringRef(Text), Piece{At, Free, &Section});
    if (IsFirst) {
      Bytes.resize(Free);
      append_range(Bytes, Text.bytes());
    }
    Pieces.push_back({At, Copy->second.HomeOffset, Copy->second.Home});
    At += Text.size();
  }
  Section.Pieces = Ctx.keep(Pieces);
  Section.Data = Ctx.keep(Bytes);
  Section.Size = Bytes.size();
}

void mergeConstants(Context &Ctx) {
  for (OutputSection &Output : Ctx.Layout.Sections) {
    SmallDenseMap<uint32_t, PieceTable> ByAlignment;
    for (InputSection *Section : Output.Inputs)
      if (isMergeable(*Section))
        merge(Ctx, *Section, ByAlignment[Section->Alignment]);
  }
}

uint32_t InputSection::mergedAddressOf(uint32_t Offset) const {
  const Piece &P = partition_point(Pieces, [&](const Piece &Next) {
    return Next.InputOffset <= Offset;
  })[-1];
  return P.Home->Address + P.HomeOffset + (Offset - P.InputOffset);
}

} // namespace cpu0::linker
