//===-- Patterns.h - A selector's TableGen patterns -------------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_CAPTURE_PATTERNS_H
#define CPU0_DAGVIEW_CAPTURE_PATTERNS_H

#include "llvm/CodeGen/SelectionDAGISel.h"

namespace cpu0::dagview {

struct Pattern {
  std::string File;
  unsigned Line = 0;
  /// The record as the .td file spells it, or nothing if the file is gone.
  std::string Definition;
  /// "(add GPR:$b, GPR:$c) -> (ADDU GPR:$b, GPR:$c)"
  std::string Rule;
};

/// A selector and its matcher table. InstrumentPatterns.cmake has it answer
/// our questions through virtual functions that every selector has, so the
/// backend needs no header or symbol of ours.
class Matcher {
public:
  Matcher(llvm::SelectionDAGISel &Selector, llvm::ArrayRef<uint8_t> Table)
      : Selector(Selector), Table(Table) {}

  /// The functions below may be called only if this holds.
  bool isInstrumented() const { return Table.back() == InstrumentedMark; }

  /// The pattern that the last call of SelectCode matched, if any.
  std::optional<unsigned> lastMatch() const;
  Pattern pattern(unsigned Index) const;
  /// The table as TableGen printed it, with its offsets and comments.
  llvm::StringRef listing() const;

  /// Pattern N ends in a check of the predicate FirstProbe + N.
  static constexpr unsigned FirstProbe = 0x8000;

  llvm::SelectionDAGISel &Selector;
  const llvm::ArrayRef<uint8_t> Table;

private:
  static constexpr uint8_t InstrumentedMark = 0xff;
  static constexpr unsigned AskForLastMatch = 0x10000;
  static constexpr unsigned AskForListing = 0x10001;
  /// Plus a pattern's number: the text of the file that defines it.
  static constexpr unsigned AskForSource = 0x20000;
};

} // namespace cpu0::dagview

#endif
