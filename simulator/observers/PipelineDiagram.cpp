//===-- PipelineDiagram.cpp - The stages, drawn ---------------------------===//

#include "simulator/observers/PipelineDiagram.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cpu0::sim {

/// A page has a column for each cycle in which some instruction moves.
static constexpr size_t RowsPerPage = 10;

PipelineDiagram::PipelineDiagram(raw_ostream &OS, const Machine &M,
                                 Symbols &Names, const PipelineModel &Model,
                                 uint64_t Count)
    : OS(OS), M(M), Model(Model), Left(Count) {
  for (const Symbol *Main : Names.named("main"))
    AwaitedStart = Main->Address;
}

bool PipelineDiagram::observe(const Step &S) {
  uint32_t Pc = S.Before.Pc;
  if (Pc == AwaitedStart)
    AwaitedStart.reset();
  if (AwaitedStart || !Left)
    return true;
  --Left;
  Page.push_back(
      {formatv("{0:x8}  {1}", Pc, M.decoder().disassemble(S.Word, Pc)),
       Model.last()});
  if (Page.size() == RowsPerPage)
    drawPage();
  return true;
}

/// The stage that is entered in \p Cycle, or "--" for staying in one.
static StringRef stageAt(const Timing &T, int64_t Cycle) {
  if (Cycle < T.Fetch || Cycle > T.Memory + 1)
    return "";
  return Cycle == T.Fetch     ? "IF"
         : Cycle == T.Decode  ? "ID"
         : Cycle == T.Execute ? "EX"
         : Cycle == T.Memory  ? "ME"
         : Cycle > T.Memory   ? "WB"
                              : "--";
}

static std::string explain(const Timing &T) {
  constexpr const char *Causes[NumStalls] = {"waits for the load of ",
                                             "a branch waits for ",
                                             "dividing",
                                             "after a jump with no delay slot",
                                             "after an interrupt",
                                             "fetched again"};
  SmallVector<std::string, 2> Parts;
  for (auto [Cause, Lost] : enumerate(T.Lost))
    if (Lost)
      Parts.push_back(formatv(
          "+{0} {1}{2}", Lost, Causes[Cause],
          Stall(Cause) <= Stall::JumpOperand ? reg::Names[T.Awaited] : ""));
  return join(Parts, "; ");
}

void PipelineDiagram::drawPage() {
  // A division's long wait is drawn as one column of dots.
  constexpr int64_t Gap = -1;
  SmallVector<int64_t> Columns;
  for (int64_t Cycle = Page.front().When.Fetch;
       Cycle <= Page.back().When.Memory + 1; ++Cycle) {
    bool Moves = any_of(Page, [&](const Row &R) {
      return !is_contained({"", "--"}, stageAt(R.When, Cycle));
    });
    if (Moves || Columns.back() != Gap)
      Columns.push_back(Moves ? Cycle : Gap);
  }

  auto Draw = [&](StringRef Left, function_ref<std::string(size_t)> Cell,
                  StringRef Right) {
    std::string Line = formatv("{0,-38}", Left);
    for (size_t Column = 0; Column < Columns.size(); ++Column)
      Line += formatv(" {0,2}", Cell(Column));
    OS << StringRef(Line + "  " + Right.str()).rtrim() << '\n';
  };
  Draw(
      "from cycle " + itostr(Columns[0]),
      [&](size_t C) {
        return Columns[C] == Gap ? ".." : itostr(Columns[C] % 100);
      },
      "");
  for (const Row &R : Page)
    Draw(
        R.Text,
        [&](size_t C) {
          if (Columns[C] != Gap)
            return stageAt(R.When, Columns[C]).str();
          return std::string(
              stageAt(R.When, Columns[C - 1] + 1).empty() ? "" : "..");
        },
        explain(R.When));
  OS << '\n';
  Page.clear();
}

void PipelineDiagram::finish() {
  if (!Page.empty())
    drawPage();
}

} // namespace cpu0::sim
