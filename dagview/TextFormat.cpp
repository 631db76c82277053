//===-- TextFormat.cpp - A recording, for a terminal ----------------------===//
//
// A line's first column says what its step did: + added, - removed, ~ changed,
// and ! could not select.
//
//===----------------------------------------------------------------------===//

#include "dagview/TextFormat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace cpu0::dagview {

using ById = MapVector<int64_t, const json::Object *>;

static ById indexById(const json::Object &Step, StringRef Key) {
  ById Index;
  for (const json::Object &Item : objectsAt(Step, Key))
    Index[*Item.getInteger("id")] = &Item;
  return Index;
}

static void printHeading(raw_ostream &OS, const Twine &Title,
                         StringRef Purpose) {
  WithColor(OS, raw_ostream::SAVEDCOLOR, /*Bold=*/true) << '\n' << Title;
  OS << ": " << Purpose << '\n';
}

static void printRow(raw_ostream &OS, char Mark, const json::Object &Row) {
  raw_ostream::Colors Color = Mark == ' '   ? raw_ostream::RESET
                              : Mark == '+' ? raw_ostream::GREEN
                              : Mark == '~' ? raw_ostream::YELLOW
                                            : raw_ostream::RED;
  WithColor(OS, Color) << Mark << ' ' << stringAt(Row, "text");
  if (int64_t Line = Row.getInteger("line").value_or(0))
    OS << "  ; line " << Line;
  OS << '\n';
}

static void printFate(raw_ostream &OS, const json::Object &Fate,
                      const ById &After, const Recording &R) {
  for (const json::Value &Reason : arrayAt(Fate, "reasons"))
    OS << "      " << *Reason.getAsString() << '\n';
  for (int64_t Index : numbersAt(Fate, "patterns")) {
    const json::Object &Pattern = *R.Patterns.getObject(itostr(Index));
    OS << "      Pattern " << sys::path::filename(stringAt(Pattern, "file"))
       << ':' << *Pattern.getInteger("line");
    if (Pattern.get("chapter"))
      OS << " (chapter " << stringAt(Pattern, "chapter") << ')';
    OS << ": " << stringAt(Pattern, "rule") << '\n';
  }
  SmallVector<int64_t> Heirs(numbersAt(Fate, "became"));
  erase_if(Heirs,
           [&](int64_t Id) { return After.lookup(Id)->get("foldable"); });
  if (!Heirs.empty())
    OS << formatv("      Became t{0:$[, t]}.\n", iterator_range(Heirs));
}

static void printNodes(raw_ostream &OS, const json::Object &Step,
                       const ById &Before, const Recording &R) {
  ById After = indexById(Step, "nodes"), Fates = indexById(Step, "fates");
  auto IsMinor = [&](int64_t Heir) {
    return Before.contains(Heir) || After.lookup(Heir)->get("foldable");
  };
  auto Print = [&](char Mark, int64_t Id, const json::Object &Node) {
    const json::Object *Fate = Fates.lookup(Id);
    // Constants and registers stand in their users, unless they become more.
    if (Mark != '!' && Node.get("foldable") &&
        (!Fate || all_of(numbersAt(*Fate, "became"), IsMinor)))
      return;
    printRow(OS, Mark, Node);
    if (Fate)
      printFate(OS, *Fate, After, R);
  };
  for (auto [Id, Node] : Before)
    if (!After.contains(Id))
      Print('-', Id, *Node);
  for (auto [Id, Node] : After) {
    StringRef Mark = stringAt(*Node, "mark");
    Print(is_contained(numbersAt(Step, "failed"), Id) ? '!'
          : Mark == "added"                           ? '+'
          : Mark == "changed"                         ? '~'
                                                      : ' ',
          Id, *Node);
  }
}

static void printSchedule(raw_ostream &OS, const json::Object &Step) {
  std::multimap<int64_t, const json::Object *> InOrder;
  for (const json::Object &Unit : objectsAt(Step, "units"))
    InOrder.insert({*Unit.getInteger("position"), &Unit});
  for (auto [Position, Unit] : InOrder) {
    OS << "  #" << Position;
    if (!arrayAt(*Unit, "after").empty())
      OS << formatv(", after #{0:$[, #]}", numbersAt(*Unit, "after"));
    OS << '\n';
    for (const json::Value &Text : arrayAt(*Unit, "texts"))
      OS << "      " << *Text.getAsString() << '\n';
  }
}

static void printDag(raw_ostream &OS, const Twine &Path,
                     const json::Object &Dag, const Recording &R) {
  ById Before;
  for (const json::Object &Step : objectsAt(Dag, "steps")) {
    bool IsSame = Step.get("same");
    printHeading(OS, Path + "/" + stringAt(Step, "stem"),
                 IsSame ? "Changed nothing." : stringAt(Step, "purpose"));
    if (Step.get("units")) {
      printSchedule(OS, Step);
    } else if (!IsSame) {
      printNodes(OS, Step, Before, R);
      Before = indexById(Step, "nodes");
    }
  }
}

/// Prints the changed rows, with two others on each side.
static void printPass(raw_ostream &OS, const json::Object &Pass,
                      ArrayRef<json::Value> Rows) {
  constexpr size_t Context = 2;
  StringRef Marks = stringAt(Pass, "marks");
  bool IsSkipping = false;
  for (auto [I, Row] : enumerate(numbersAt(Pass, "rows"))) {
    StringRef Near = Marks.slice(I - std::min(I, Context), I + Context + 1);
    bool WasSkipping = std::exchange(IsSkipping, Near.trim().empty());
    if (!IsSkipping)
      printRow(OS, Marks[I], *Rows[Row].getAsObject());
    else if (!WasSkipping)
      OS << "  ...\n";
  }
}

void printRecording(raw_ostream &OS, const Recording &R) {
  for (const auto &[Folder, Function] : R.Functions) {
    for (const json::Object &Dag : objectsAt(Function, "dags"))
      printDag(OS, Folder + "/" + stringAt(Dag, "folder"), Dag, R);
    for (const json::Object &Pass : objectsAt(Function, "passes")) {
      printHeading(OS, Folder + "/" + stringAt(Pass, "name"),
                   stringAt(Pass, "purpose"));
      printPass(OS, Pass, arrayAt(Function, "rows"));
    }
    if (!arrayAt(Function, "assembly").empty())
      printHeading(OS, Folder + "/assembly", "The finished code.");
    for (const json::Object &Row : objectsAt(Function, "assembly"))
      OS << StringRef(formatv("{0,-40} {1}", stringAt(Row, "text"),
                              stringAt(Row, "encoding"))
                          .str())
                .rtrim()
         << '\n';
  }
}

} // namespace cpu0::dagview
