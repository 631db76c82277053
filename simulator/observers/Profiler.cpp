//===-- Profiler.cpp - Where the instructions went ------------------------===//

#include "simulator/observers/Profiler.h"
#include "simulator/Interpreter.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cpu0::sim {

void Profiler::count(uint32_t Address, uint64_t Instructions) {
  size_t First = Address / 4;
  if (Instructions && First + Instructions > Counts.size())
    Counts.resize(First + Instructions);
  for (size_t I = 0; I < Instructions; ++I)
    ++Counts[First + I];
}

bool Profiler::observe(const Step &S) {
  count(S.Before.Pc, 1);
  return true;
}

void Profiler::runAlone() {
  while (!M.Stopped) {
    uint32_t Start = M.State.Pc;
    uint64_t Before = M.State.Instructions;
    if (!M.State.InSlot)
      interpret(M, M.quietInstructions(), /*FollowJumps=*/false);
    // After its last quiet instruction, control may go anywhere.
    if (M.quietInstructions() || M.State.Instructions == Before)
      M.step();
    else
      M.settle();
    count(Start, M.State.Instructions - Before);
  }
}

static void printTable(raw_ostream &OS, StringRef Title,
                       const StringMap<uint64_t> &Totals, uint64_t All) {
  constexpr size_t MaxRows = 30;
  std::vector<std::pair<uint64_t, StringRef>> Rows;
  for (const auto &[Name, Count] : Totals)
    Rows.emplace_back(Count, Name);
  sort(Rows, [](const auto &A, const auto &B) {
    return std::tie(B.first, A.second) < std::tie(A.first, B.second);
  });

  OS << formatv("{0,14} {1,7}  {2}\n", "instructions", "share", Title);
  auto PrintRow = [&](uint64_t Count, StringRef Name) {
    OS << formatv("{0,14} {1,7:P1}  {2}\n", Count, double(Count) / All, Name);
  };
  uint64_t Rest = 0;
  for (auto [Index, Row] : enumerate(Rows)) {
    if (Index < MaxRows)
      PrintRow(Row.first, Row.second);
    else
      Rest += Row.first;
  }
  if (Rest)
    PrintRow(Rest, formatv("({0} more)", Rows.size() - MaxRows).str());
}

void Profiler::finish() {
  StringMap<uint64_t> ByFunction, ByLine;
  for (auto [Index, Count] : enumerate(Counts)) {
    if (!Count)
      continue;
    std::vector<SourceLocation> Places = Names.locate(4 * Index);
    StringRef Function = Places.back().Function;
    ByFunction[Function.empty() ? "(no symbol)" : Function] += Count;
    // Inlined code counts for its own line, and for the function it is in.
    const SourceLocation &Place = Places.front();
    if (Place.Line)
      ByLine[formatv(
                 "{0}:{1}  {2}", Place.File, Place.Line,
                 Names.sourceLine(Place.Path, Place.Line).value_or("").trim())
                 .str()] += Count;
  }
  printTable(OS, "function", ByFunction, M.State.Instructions);
  if (!ByLine.empty())
    printTable(OS << '\n', "line", ByLine, M.State.Instructions);
}

} // namespace cpu0::sim
