//===-- Explanation.cpp - What --explain says, as text --------------------===//

#include "linker/Explanation.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cpu0::linker {

void ExplainOptions::add(StringRef Value) {
  if (Value == "html")
    Format = Html;
  else if (Format == Off)
    Format = Text;
  if (!is_contained({"", "html", "text"}, Value))
    Only.push_back(Value.str());
}

bool ExplainOptions::wantsFile(StringRef Path) const {
  return Only.empty() || is_contained(Only, Path) ||
         is_contained(Only, sys::path::filename(Path));
}

bool ExplainOptions::wantsSymbol(StringRef Name) const {
  if (Only.empty() || is_contained(Only, Name))
    return true;
  std::string Readable = demangle(Name);
  return is_contained(Only, Readable) ||
         is_contained(Only, StringRef(Readable).split('(').first);
}

static std::string showUnit(Field F, const uint8_t *Place, endianness Endian,
                            const Disassembly *Code) {
  std::string Text = utohexstr(readUnit(F, Place, Endian), true, 2 * F.Bytes);
  if (Code && F.Bytes == 4 && F.Bits < 32)
    if (std::optional<MCInst> Inst = Code->decode({Place, 4}))
      Text += "  " + Code->print(*Inst);
  replace(Text, '\t', ' ');
  return Text;
}

static std::string showField(Field F, uint32_t Value) {
  if (F.Bits == 8 * F.Bytes)
    return "";
  std::string Part =
      F.Check == Field::Wraps
          ? (F.Shift ? "its upper " : "its lower ") + utostr(F.Bits) + " bits"
          : (F.Shift ? "as words, in " : "in ") + utostr(F.Bits) + " bits";
  if (F.Carry)
    Part += ", after adding " + hex(F.Carry);
  return "; " + Part + ": " + hex(bitsFor(F, Value));
}

void describePatch(Explanation::Patch &Patch, const RelocationKind &Kind,
                   const Operands &O, const uint8_t *Place, endianness Endian,
                   const Disassembly *Code) {
  uint8_t Patched[4];
  std::copy_n(Place, Kind.Place.Bytes, Patched);
  consumeError(relocate(Kind, O, Patched, Endian));
  Patch.Kind = Kind.Name;
  Patch.Address = O.P;
  Patch.Formula =
      spell(Kind.Value, O) + showField(Kind.Place, evaluate(Kind.Value, O));
  if (Kind.Place.Bytes) {
    Patch.Before = showUnit(Kind.Place, Place, Endian, Code);
    Patch.After = showUnit(Kind.Place, Patched, Endian, Code);
  }
}

std::string describePermissions(uint32_t Flags) {
  if (!(Flags & ELF::PF_R))
    return "execute only";
  return std::string("read") + (Flags & ELF::PF_W ? ", write" : "") +
         (Flags & ELF::PF_X ? ", execute" : "");
}

void printText(const Explanation::Patch &Patch, raw_ostream &OS) {
  OS << "  " << Patch.Place << ", at " << hex(Patch.Address) << ": "
     << Patch.Kind << " against " << Patch.Symbol << '\n';
  for (auto [Label, Text] : {std::pair("", &Patch.Route),
                             {"", &Patch.Formula},
                             {"before  ", &Patch.Before},
                             {"after   ", &Patch.After}})
    if (!Text->empty())
      OS << "      " << Label << *Text << '\n';
}

static void printText(const Explanation::Segment &Segment, raw_ostream &OS) {
  auto Line = [&](unsigned Depth, const auto &Part, const Twine &Name) {
    OS << formatv("  {0:x8} {1,8} bytes  ", Part.Address, Part.Size);
    OS.indent(2 * Depth) << Name << '\n';
  };
  Line(0, Segment, Segment.Title);
  for (const Explanation::Output &Output : Segment.Sections) {
    Line(1, Output, Output.Name);
    for (const Explanation::Input &Input : Output.Inputs)
      Line(2, Input, Input.File + ":(" + Input.Name + ")");
  }
}

static void printText(const Explanation &E, raw_ostream &OS) {
  auto Part = [&](StringRef Title, const auto &Items, auto Print) {
    if (!Items.empty())
      OS << '\n' << Title << '\n';
    for_each(Items, Print);
  };
  auto PrintReason = [&](const Explanation::Reason &R) {
    OS << "  " << R.File << ": " << R.Why << '\n';
  };
  OS << E.Title << '\n';
  Part(E.ReasonsTitle, E.Reasons, PrintReason);
  Part("Where each section went", E.Segments,
       [&](const auto &Segment) { printText(Segment, OS); });
  Part("Sections that were left out", E.Dropped, PrintReason);
  Part("The GOT and the PLT", E.Entries, [&](const Explanation::Entry &Entry) {
    OS << formatv("  {0:x8} {1,-9} {2}\n", Entry.Address, Entry.Table,
                  Entry.Meaning);
  });
  Part("Relocations (S: symbol, A: addend, P: place, GP: global pointer)",
       E.Patches, [&](const auto &Patch) { printText(Patch, OS); });
}

void print(const Explanation &E, const ExplainOptions &Options) {
  if (Options.Format == ExplainOptions::Html)
    printHtml(E, outs());
  else
    printText(E, outs());
  outs().flush();
  if (!Options.Only.empty() && E.Reasons.empty() && E.Segments.empty() &&
      E.Dropped.empty() && E.Entries.empty() && E.Patches.empty())
    errs() << "note: --explain found no symbol or file named '"
           << join(Options.Only, "' or '") << "'\n";
}

} // namespace cpu0::linker
