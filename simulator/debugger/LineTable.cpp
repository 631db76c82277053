//===-- LineTable.cpp - Source lines, both ways and quickly ---------------===//

#include "simulator/debugger/LineTable.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cpu0::sim {

static std::string tidy(StringRef Path) {
  SmallString<128> Result(Path);
  sys::path::remove_dots(Result, /*remove_dot_dot=*/true);
  return std::string(Result);
}

void LineTable::read(Symbols::DebugInfo From) {
  for (const auto &Unit : From.Dwarf->compile_units()) {
    const auto *Table = From.Dwarf->getLineTableForUnit(Unit.get());
    if (!Table || Table->Rows.empty())
      continue;
    DenseMap<unsigned, unsigned> Files;
    for (auto [Row, Next] : zip(Table->Rows, drop_begin(Table->Rows))) {
      uint32_t Start = Row.Address.Address + From.Bias;
      uint32_t End = Next.Address.Address + From.Bias;
      // The lines of a function that the linker dropped lead nowhere.
      const Symbol *Function = Names.containing(Start);
      if (Row.EndSequence || !Function || !Function->IsCode)
        continue;
      if (Row.PrologueEnd)
        PrologueEnds.push_back(Start);
      auto [File, IsNew] = Files.try_emplace(Row.File, Paths.size());
      if (IsNew) {
        std::string Path;
        Table->getFileNameByIndex(
            Row.File, Unit->getCompilationDir(),
            DILineInfoSpecifier::FileLineInfoKind::AbsoluteFilePath, Path);
        Paths.push_back(tidy(Path));
      }

      // Line 0 marks what the compiler added: it joins the line before.
      Range R{Start, End, File->second, Row.Line};
      if (!Ranges.empty() && Ranges.back().End == Start &&
          Start != Function->Address && !Row.PrologueEnd &&
          (!R.Line || R.sameLine(Ranges.back())))
        Ranges.back().End = End;
      else if (Start < End && R.Line)
        Ranges.push_back(R);
    }
  }
}

LineTable::LineTable(Symbols &Names) : Names(Names) {
  for (Symbols::DebugInfo Module : Names.debugInfo())
    read(Module);
  sort(Ranges,
       [](const Range &A, const Range &B) { return A.Start < B.Start; });
  sort(PrologueEnds);
}

const LineTable::Range *LineTable::at(uint32_t Address) const {
  auto After = partition_point(
      Ranges, [&](const Range &R) { return R.Start <= Address; });
  return After != Ranges.begin() && Address < After[-1].End ? &After[-1]
                                                            : nullptr;
}

uint32_t LineTable::afterPrologue(const Symbol &Function) const {
  auto Found = lower_bound(PrologueEnds, Function.Address);
  return Found != PrologueEnds.end() &&
                 *Found - Function.Address < Function.Size
             ? *Found
             : Function.Address;
}

std::vector<uint32_t> LineTable::addressesOf(StringRef File,
                                             unsigned Line) const {
  std::string Wanted = tidy(File), Ending = "/" + Wanted;
  std::vector<uint32_t> Result;
  unsigned Nearest = UINT_MAX;
  const Symbol *Previous = nullptr;
  for (const Range &R : Ranges) {
    if (R.Line < Line || R.Line > Nearest ||
        (pathOf(R) != Wanted && !pathOf(R).ends_with(Ending)))
      continue;
    if (std::exchange(Nearest, R.Line) != R.Line) {
      Result.clear();
      Previous = nullptr;
    }
    const Symbol *Function = Names.containing(R.Start);
    if (std::exchange(Previous, Function) != Function)
      Result.push_back(R.Start == Function->Address ? afterPrologue(*Function)
                                                    : R.Start);
  }
  return Result;
}

} // namespace cpu0::sim
