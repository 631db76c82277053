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

using namespace llvm;

namespace cpu0::dagview {

/// Empty if there is no such array.
static ArrayRef<json::Value> arrayAt(const json::Object &O, StringRef Key) {
  const json::Array *Items = O.getArray(Key);
  return Items ? ArrayRef(Items->data(), Items->size())
               : ArrayRef<json::Value>();
}

static auto objectsAt(const json::Object &O, StringRef Key) {
  return map_range(arrayAt(O, Key), [](const json::Value &V) -> auto & {
    return *V.getAsObject();
  });
}

static auto numbersAt(const json::Object &O, StringRef Key) {
  return map_range(arrayAt(O, Key),
                   [](const json::Value &V) { return *V.getAsInteger(); });
}

using ById = MapVector<int64_t, const json::Object *>;

static ById indexById(const json::Object &Step, StringRef Key) {
  ById Index;
  for (const json::Object &Item : objectsAt(Step, Key))
    Index[*Item.getInteger("id")] = &Item;
  return Index;
}

static void printHeading(raw_ostream &OS, const Twine &Title,
                         StringRef Purpose) {
  OS.changeColor(raw_ostream::SAVEDCOLOR, /*Bold=*/true) << '\n' << Title;
  OS.resetColor() << ": " << Purpose << '\n';
}

/// A node or an instruction, with its source line.
static std::string textOf(const json::Object &Row) {
  int64_t Line = numberAt(Row, "line");
  return stringAt(Row, "text").str() + (Line ? "  ; line " + itostr(Line) : "");
}

static void printRow(raw_ostream &OS, char Mark, StringRef Text) {
  if (Mark != ' ')
    OS.changeColor(Mark == '+'   ? raw_ostream::GREEN
                   : Mark == '~' ? raw_ostream::YELLOW
                                 : raw_ostream::RED);
  (OS << Mark << ' ' << Text).resetColor() << '\n';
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
    printRow(OS, Mark, textOf(Node));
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

/// \p Before is the last step that changed the nodes.
static void printStep(raw_ostream &OS, const Twine &Block, json::Object Step,
                      json::Object &Before, const Recording &R) {
  bool IsSame = Step.get("same");
  printHeading(OS, Block + "/" + stringAt(Step, "stem"),
               IsSame ? "Changed nothing." : stringAt(Step, "purpose"));
  if (Step.get("units")) {
    printSchedule(OS, Step);
  } else if (!IsSame) {
    printNodes(OS, Step, indexById(Before, "nodes"), R);
    Before = std::move(Step);
  }
}

/// Prints the changed rows, with two others on each side.
static void printPass(raw_ostream &OS, const json::Object &Pass,
                      ArrayRef<std::string> Rows) {
  constexpr size_t Context = 2;
  StringRef Marks = stringAt(Pass, "marks");
  bool IsSkipping = false;
  for (auto [I, Row] : enumerate(numbersAt(Pass, "rows"))) {
    StringRef Near = Marks.slice(I - std::min(I, Context), I + Context + 1);
    bool WasSkipping = std::exchange(IsSkipping, Near.trim().empty());
    if (!IsSkipping)
      printRow(OS, Marks[I], Rows[Row]);
    else if (!WasSkipping)
      OS << "  ...\n";
  }
}

static void printFunction(raw_ostream &OS, StringRef Folder,
                          const RecordedFunction &F, const Recording &R) {
  std::string Block;
  json::Object Before;
  std::vector<std::string> Rows;
  for (const Record &Next : F.Records) {
    json::Object Body = Next.parse();
    if (Next.Kind == "dag") {
      Block = stringAt(Body, "folder");
      Before.clear();
    } else if (Next.Kind == "step") {
      printStep(OS, Folder + "/" + Block, std::move(Body), Before, R);
    } else if (Next.Kind == "pass") {
      append_range(Rows, map_range(objectsAt(Body, "newRows"), textOf));
      printHeading(OS, Folder + "/" + stringAt(Body, "name"),
                   stringAt(Body, "purpose"));
      printPass(OS, Body, Rows);
    }
  }

  if (!F.Assembly.empty())
    printHeading(OS, Folder + "/assembly", "The finished code.");
  for (const AssemblyRow &Row : F.Assembly)
    if (Row.Encoding.empty())
      OS << Row.Text << '\n';
    else
      OS << left_justify(Row.Text, 40) << ' ' << Row.Encoding << '\n';
}

void printRecording(raw_ostream &OS, const Recording &R) {
  OS.enable_colors(OS.has_colors());
  for (const auto &[Folder, F] : R.Functions)
    printFunction(OS, Folder, F, R);
}

} // namespace cpu0::dagview
