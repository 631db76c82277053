//===-- LineTable.h - Source lines, both ways and quickly -------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_DEBUGGER_LINETABLE_H
#define CPU0_SIMULATOR_DEBUGGER_LINETABLE_H

#include "simulator/Symbols.h"

namespace cpu0::sim {

class LineTable {
public:
  /// A stretch of code that comes from one line.
  struct Range {
    uint32_t Start, End;
    unsigned File, Line;

    bool sameLine(const Range &Other) const {
      return File == Other.File && Line == Other.Line;
    }
  };

  explicit LineTable(Symbols &Names);

  bool empty() const { return Ranges.empty(); }
  const Range *at(uint32_t Address) const;
  llvm::StringRef pathOf(const Range &R) const { return Paths[R.File]; }

  /// Where a function's body starts: its variables can be read from there on.
  uint32_t afterPrologue(const Symbol &Function) const;
  /// In each function, the first address of the line, or of the next line that
  /// has code. \p File is the end of a path.
  std::vector<uint32_t> addressesOf(llvm::StringRef File, unsigned Line) const;

private:
  void read(Symbols::DebugInfo From);

  Symbols &Names;
  std::vector<std::string> Paths;
  std::vector<Range> Ranges;
  std::vector<uint32_t> PrologueEnds;
};

} // namespace cpu0::sim

#endif
