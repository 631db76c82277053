//===-- EhFrame.cpp - The tables that exceptions unwind by ----------------===//
//
// .eh_frame is a list of records, each a length and an identifier. In a CIE,
// which holds what many functions share, the identifier is 0. In an FDE, which
// describes one function, it is the distance back to its CIE, and the
// function's address follows. An object has one such section for all its
// functions, so the linker has to look inside it to drop any of them.
//
//===----------------------------------------------------------------------===//

#include "linker/Phases.h"
#include "llvm/BinaryFormat/Dwarf.h"

using namespace llvm;

namespace cpu0::linker {
namespace {

struct Record {
  uint32_t Offset, Size;
  ArrayRef<Relocation> Relocations;
  std::optional<size_t> Cie; ///< The index of an FDE's CIE.
  InputSection *Function = nullptr;
};

std::vector<Record> splitRecords(Context &Ctx, InputSection &Section) {
  MutableArrayRef<Relocation> Rest = Ctx.relocations(Section);
  auto ByOffset = [](auto &A, auto &B) { return A.Offset < B.Offset; };
  if (!is_sorted(Rest, ByOffset))
    stable_sort(Rest, ByOffset);

  std::vector<Record> Records;
  SmallDenseMap<uint64_t, size_t> Cies;
  ArrayRef<uint8_t> Data = Section.Data;
  for (uint32_t At = 0; At + 4 <= Data.size(); At += Records.back().Size) {
    auto Damaged = [&](StringRef What) {
      Ctx.error(describe(Section, At) + ": is damaged: " + What);
      return std::vector<Record>();
    };
    uint32_t Length = support::endian::read32(&Data[At], Ctx.Endian);
    if (!Length)
      break;
    if (Length % 4 || Length > Data.size() - At - 4)
      return Damaged("an unwinding record has a bad length");
    Record Next{At, Length + 4};
    Next.Relocations = Rest.take_while([&](const Relocation &R) {
      return R.Offset + R.Kind->Place.Bytes <= At + Next.Size;
    });
    Rest = Rest.drop_front(Next.Relocations.size());
    if (!Next.Relocations.empty() && Next.Relocations[0].Offset < At + 8)
      return Damaged("an unwinding record's header is relocated");

    if (uint32_t Back = support::endian::read32(&Data[At + 4], Ctx.Endian)) {
      auto Cie = Cies.find(uint32_t(At + 4 - Back));
      if (Cie == Cies.end())
        return Damaged("an unwinding record has no CIE");
      Next.Cie = Cie->second;
      if (!Next.Relocations.empty() &&
          Next.Relocations[0].Sym->File == Section.File)
        Next.Function = Next.Relocations[0].Sym->Section;
    } else {
      Cies[At] = Records.size();
    }
    Records.push_back(Next);
  }
  return Records;
}

/// Rewrites a section with only the FDEs of kept functions, and their CIEs.
void prune(Context &Ctx, InputSection &Section) {
  std::vector<Record> Records = splitRecords(Ctx, Section);
  std::vector<uint8_t> Bytes;
  std::vector<Relocation> Relocations;
  auto Copy = [&](const Record &From) {
    uint32_t At = Bytes.size();
    append_range(Bytes, Section.Data.slice(From.Offset, From.Size));
    for (Relocation R : From.Relocations) {
      R.Offset += At - From.Offset;
      Relocations.push_back(R);
    }
    return At;
  };

  SmallDenseMap<size_t, uint32_t> CopiedCies;
  for (const Record &Fde : Records) {
    if (!Fde.Function || !Fde.Function->isKept())
      continue;
    if (!CopiedCies.contains(*Fde.Cie))
      CopiedCies[*Fde.Cie] = Copy(Records[*Fde.Cie]);
    uint32_t At = Copy(Fde);
    support::endian::write32(&Bytes[At + 4], At + 4 - CopiedCies[*Fde.Cie],
                             Ctx.Endian);
    Ctx.Frames.push_back({&Section, At, &Fde.Relocations[0]});
  }
  Section.Data = Ctx.keep(Bytes);
  Section.Size = Bytes.size();
  Section.Relocations = Ctx.keep(Relocations);
  Section.Alignment = 4; // Padding would read as the end of the list.
}

bool holdsFrames(const Context &Ctx, const InputSection &Section) {
  return Section.isEhFrame() && Section.isKept() &&
         Section.File != &Ctx.Internal;
}

} // namespace

// A function keeps its exception table and its personality routine alive.
void attachFrames(Context &Ctx) {
  for (InputSection *Section : Ctx.Sections) {
    if (!holdsFrames(Ctx, *Section))
      continue;
    std::vector<Record> Records = splitRecords(Ctx, *Section);
    for (const Record &Fde : Records)
      if (InputSection *Function = Fde.Function)
        for (ArrayRef<Relocation> Edges :
             {Fde.Relocations.drop_front(), Records[*Fde.Cie].Relocations})
          if (!Edges.empty())
            Function->Attachments =
                &Ctx.make(Attachment{Edges, Function->Attachments});
  }
}

void pruneFrames(Context &Ctx) {
  for (InputSection *Section : Ctx.Sections)
    if (holdsFrames(Ctx, *Section))
      prune(Ctx, *Section);
  if (Ctx.Frames.empty())
    return;
  Ctx.Made.EhFrameEnd->Size = 4;
  if (Ctx.Opts.EhFrameHeader || Ctx.findSymbol("__eh_frame_hdr_start"))
    Ctx.Made.EhFrameHeader->Size = 12 + 8 * Ctx.Frames.size();
}

// The index lets the unwinder find a function's FDE by binary search.
void fillFrameIndex(Context &Ctx) {
  InputSection &Index = *Ctx.Made.EhFrameHeader;
  if (!Index.Output)
    return;
  std::vector<std::pair<uint32_t, uint32_t>> Entries;
  uint32_t FirstRecord = ~0U;
  for (const Frame &F : Ctx.Frames) {
    Entries.emplace_back(F.Start->Sym->address() + F.Start->Addend,
                         F.Section->Address + F.Offset);
    FirstRecord = std::min(FirstRecord, F.Section->Address);
  }
  sort(Entries);

  using namespace dwarf;
  FieldWriter Out = Ctx.fill(Index);
  Out.put<uint8_t>(1); // The version, then the encodings of the three parts.
  Out.put<uint8_t>(DW_EH_PE_pcrel | DW_EH_PE_sdata4);
  Out.put<uint8_t>(DW_EH_PE_udata4);
  Out.put<uint8_t>(DW_EH_PE_datarel | DW_EH_PE_sdata4);
  Out.words({FirstRecord - (Index.Address + 4), uint32_t(Entries.size())});
  for (auto [Function, Fde] : Entries)
    Out.words({Function - Index.Address, Fde - Index.Address});
}

} // namespace cpu0::linker
