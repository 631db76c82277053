//===-- Map.cpp - -Map and --print-memory-usage ---------------------------===//

#include "linker/Phases.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cpu0::linker {

SymbolsBySection groupSymbols(const Context &Ctx) {
  SymbolsBySection Groups;
  for (const InputFile *File : Ctx.Objects)
    for (const Symbol *Sym : File->Symbols)
      if (Sym->File == File && Sym->Section && Sym->Type != ELF::STT_SECTION &&
          !Sym->isAssemblerLabel())
        Groups[Sym->Section].push_back(Sym);
  for (auto &[Section, Symbols] : Groups)
    stable_sort(Symbols, [](auto *A, auto *B) { return A->Value < B->Value; });
  return Groups;
}

void printMap(const Context &Ctx, raw_ostream &OS) {
  auto Line = [&](uint32_t Address, uint32_t Distance, uint32_t Size,
                  unsigned Depth) -> raw_ostream & {
    OS << format("%08x %08x %8x  ", Address, Address + Distance, Size);
    return OS.indent(4 * Depth);
  };
  SymbolsBySection Symbols = groupSymbols(Ctx);
  OS << "Address  Loaded       Size  Output section / input section / symbol\n";
  for (const OutputSection *Output : Ctx.Outputs) {
    if (Ctx.isFileTable(*Output))
      continue;
    uint32_t Distance = Output->LoadAddress - Output->Address;
    Line(Output->Address, Distance, Output->Size, 0) << Output->Name << '\n';
    for (const InputSection *Input : Output->Inputs) {
      Line(Input->Address, Distance, Input->Size, 1)
          << Input->File->Name << ":(" << Input->Name << ")\n";
      for (const Symbol *Sym : Symbols.lookup(Input))
        Line(Sym->address(), Distance, Sym->Size, 2)
            << demangle(Sym->Name) << '\n';
    }
  }

  OS << "\nDefined by the linker or the script\n";
  for (const Symbol *Sym : Ctx.LinkerSymbols)
    OS << format_hex_no_prefix(Sym->Value, 8) << ' ' << Sym->Name << '\n';
  OS << "\nArchive members\n";
  for (const InputFile *File :
       concat<InputFile *const>(Ctx.BitcodeFiles, Ctx.Objects))
    if (!File->Member.empty())
      OS << File->Name << ": " << whyLinked(*File) << '\n';
}

void printMemoryUsage(const Context &Ctx, raw_ostream &OS) {
  constexpr const char *Row = "{0,-16} {1,10} {2,10} {3,8:P}\n";
  OS << formatv(Row, "Region", "Used", "Size", "Full");
  for (const Region &R : Ctx.Layout.Regions)
    OS << formatv(Row, R.Name, R.Next - R.Origin, R.Length,
                  double(R.Next - R.Origin) / std::max<uint64_t>(R.Length, 1));
}

} // namespace cpu0::linker
