//===-- Layout.cpp - Giving every section an address ----------------------===//
//
// The script is run from top to bottom with a location counter, ".". Since it
// may use addresses that come later, it is run until nothing changes.
//
//===----------------------------------------------------------------------===//

#include "linker/Evaluator.h"
#include "linker/Phases.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {
namespace {

constexpr uint64_t AddressSpace = 1ULL << 32;
constexpr unsigned MaxPasses = 30;

/// Whether a region's attributes, such as "rx" or "rw!x", invite a section.
bool invites(const Region &R, const OutputSection &Section) {
  StringRef Traits = Section.Flags & SHF_EXECINSTR  ? "axril"
                     : !(Section.Flags & SHF_WRITE) ? "aril"
                     : Section.hasBytes()           ? "awil"
                                                    : "aw";
  auto [Wanted, Unwanted] = R.Attributes.split('!');
  return Wanted.find_first_of(Traits) != StringRef::npos &&
         Unwanted.find_first_of(Traits) == StringRef::npos;
}

class Pass : public Evaluator {
public:
  explicit Pass(Context &Ctx) : Evaluator(Ctx), Ctx(Ctx) {}

  void run() {
    for (Region &R : Ctx.Layout.Regions) {
      Where = R.Where;
      update(R.Origin, evaluate(*R.OriginValue).Number);
      update(R.Length, evaluate(*R.LengthValue).Number);
      R.Next = R.Origin;
    }
    for (Statement *S : Ctx.Layout.Body)
      execute(*S, nullptr);
  }

private:
  void execute(Statement &S, OutputSection *Inside) {
    Where = S.Where;
    switch (S.Kind) {
    case Statement::Assignment:
      if (S.Name == ".")
        moveDot(evaluate(*S.Value), Inside);
      else if (S.Target)
        assign(S);
      return;
    case Statement::Assertion:
      if (!evaluate(*S.Value).Number)
        problem(S.Name);
      return;
    case Statement::Data:
      writeData(*S.Sections[0], evaluate(*S.Value).Number);
      [[fallthrough]];
    case Statement::Inputs:
      for (InputSection *Input : S.Sections) {
        Dot = alignToPowerOf2(Dot, Input->Alignment);
        update(Input->Address, Dot);
        Dot += Input->Size;
        Inside->Inputs.push_back(Input);
      }
      return;
    case Statement::Output:
      if (!S.Section->isDiscard())
        layOut(*S.Section);
      return;
    }
  }

  uint64_t checked(uint64_t Address) {
    if (Address <= AddressSpace)
      return Address;
    problem("the address " + hex(Address) + " does not fit in 32 bits");
    return AddressSpace;
  }

  /// Inside a section, a plain number counts from its start.
  void moveDot(ScriptValue To, const OutputSection *Inside) {
    uint64_t Address =
        checked(To.Number + (Inside && !To.IsAddress ? Inside->Address : 0));
    if (Inside && Address < Dot)
      return problem("'.' cannot move backwards in '" + Inside->Name +
                     "', from " + hex(Dot) + " to " + hex(Address));
    Dot = Address;
  }

  void writeData(InputSection &Data, uint64_t Value) {
    uint8_t *Bytes = Ctx.fill(Data).At;
    for (unsigned I = 0; I != Data.Size; ++I)
      Bytes[Ctx.Endian == endianness::little ? I : Data.Size - 1 - I] =
          Value >> 8 * I;
  }

  std::optional<uint64_t> fixedAddress(const OutputSection &Section) {
    auto Option = Ctx.Opts.SectionStarts.find(Section.Name);
    if (Option != Ctx.Opts.SectionStarts.end())
      return Option->second;
    if (Section.AddressValue)
      return checked(evaluate(*Section.AddressValue).Number);
    return std::nullopt;
  }

  Region *chooseRegion(const OutputSection &Section, bool IsFixed) {
    if (Section.RunsIn || IsFixed)
      return Section.RunsIn;
    for (Region &R : Ctx.Layout.Regions)
      if (invites(R, Section))
        return &R;
    return LastRegion;
  }

  uint32_t alignmentOf(const OutputSection &Section) {
    uint64_t Asked =
        Section.AlignValue ? evaluate(*Section.AlignValue).Number : 1;
    if (isPowerOf2_64(Asked) && isUInt<32>(Asked))
      return std::max<uint32_t>(Asked, Section.Alignment);
    problem("the alignment " + Twine(Asked) + " is not a power of 2");
    return Section.Alignment;
  }

  void runBody(OutputSection &Section, uint64_t Address) {
    update(Section.Address, Dot = Address);
    Section.Inputs.clear();
    for (Statement *S : Section.Body)
      execute(*S, &Section);
    Where = Section.Where;
    if (Dot > AddressSpace) {
      problem("section '" + Section.Name + "' ends at " + hex(Dot) +
              ", past the 32-bit address space");
      Dot = AddressSpace;
    }
    update(Section.Size, Dot - Address);
    if (Section.FillValue)
      Section.Fill = evaluate(*Section.FillValue).Number;
  }

  void layOut(OutputSection &Section) {
    uint64_t Before = Dot;
    if (!Section.isLoaded()) {
      runBody(Section, 0);
      Dot = Before;
      return;
    }
    std::optional<uint64_t> Fixed = fixedAddress(Section);
    Region *RunsIn = chooseRegion(Section, Fixed.has_value());
    Section.Alignment = alignmentOf(Section);
    uint64_t Free = checked(RunsIn ? RunsIn->Next : Dot);
    runBody(Section, Fixed.value_or(alignTo(Free, Section.Alignment)));
    if (Fixed)
      Section.Alignment = MinAlign(Section.Alignment, *Fixed);
    chooseLoadAddress(Section, RunsIn, Fixed.has_value());
    if (Section.Size)
      occupy(RunsIn, Section, Section.Address);
    // -Ttext moves what follows even if there is no code.
    else if (!Ctx.Opts.SectionStarts.contains(Section.Name))
      Dot = Before;
  }

  /// Where the section's bytes lie in the image. Unless it says, it keeps its
  /// neighbour's distance between the two addresses.
  void chooseLoadAddress(OutputSection &Section, Region *RunsIn, bool IsFixed) {
    uint64_t Address = Section.Address;
    if (Section.LoadValue) {
      LoadRegion = nullptr;
      SaveAndRestore AtStart(Dot, Section.Address);
      Address = checked(evaluate(*Section.LoadValue).Number);
    } else if (Section.LoadsIn) {
      LoadRegion = Section.LoadsIn == RunsIn ? nullptr : Section.LoadsIn;
      if (LoadRegion)
        Address = alignTo(checked(LoadRegion->Next), Section.Alignment);
    } else if (!IsFixed && RunsIn == LastRegion) {
      Address = uint32_t(Address + LoadDistance);
    } else {
      LoadRegion = nullptr;
    }
    update(Section.LoadAddress, Address);
    LoadDistance = Address - Section.Address;
    LastRegion = RunsIn;
    if (Section.Size && Section.hasBytes())
      occupy(LoadRegion, Section, Address);
  }

  void occupy(Region *R, const OutputSection &Section, uint64_t Start) {
    if (!R)
      return;
    R->Next = Start + Section.Size;
    if (Start < R->Origin)
      problem("section '" + Section.Name + "' starts at " + hex(Start) +
              ", below region '" + R->Name + "'");
    else if (R->Next - R->Origin > R->Length)
      problem("section '" + Section.Name + "' overflows region '" + R->Name +
              "' by " + Twine(R->Next - R->Origin - R->Length) + " bytes");
  }

  Context &Ctx;
  Region *LastRegion = nullptr, *LoadRegion = nullptr;
  uint64_t LoadDistance = 0;
};

/// The vectors must be at 0. When the user puts code there too, without a word
/// about them, they become its first bytes.
bool foldVectors(Context &Ctx) {
  OutputSection *Vectors = Ctx.findOutput(".vectors");
  if (!Vectors || Vectors->Address || Vectors->Body.size() != 1)
    return false;
  for (OutputSection &Other : Ctx.Layout.Sections)
    if (&Other != Vectors && Other.Flags & SHF_EXECINSTR && Other.Size &&
        !Other.Address) {
      Statement *Rule = Vectors->Body[0];
      Vectors->Body.clear();
      Other.Body.insert(Other.Body.begin(), Rule);
      for (InputSection *Input : Rule->Sections)
        Input->Output = &Other;
      return true;
    }
  return false;
}

/// The values of the symbols that belong to no input section.
std::vector<uint32_t> valuesOf(ArrayRef<Symbol *> Symbols) {
  std::vector<uint32_t> Values;
  for (const Symbol *Sym : Symbols)
    Values.push_back(Sym->Value);
  return Values;
}

void listOutputs(Context &Ctx) {
  Ctx.Outputs.clear();
  for (bool Loaded : {true, false})
    for (Statement *S : Ctx.Layout.Body)
      if (S->Kind == Statement::Output && S->Section->Size &&
          S->Section->isLoaded() == Loaded)
        Ctx.Outputs.push_back(S->Section);
}

} // namespace

void assignAddresses(Context &Ctx) {
  for (unsigned Count = 0; Count != MaxPasses; ++Count) {
    std::vector<uint32_t> Before = valuesOf(Ctx.LinkerSymbols);
    Pass Current(Ctx);
    Current.run();
    listOutputs(Ctx);
    updateLinkerSymbols(Ctx);
    if (foldVectors(Ctx) || Current.Changed ||
        Before != valuesOf(Ctx.LinkerSymbols))
      continue;
    for (const std::string &Problem : Current.Problems)
      Ctx.error(Problem);
    return;
  }
  Ctx.error("the script's addresses never settle: a symbol or an address "
            "depends on itself");
}

} // namespace cpu0::linker
