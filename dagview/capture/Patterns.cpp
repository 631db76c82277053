//===-- Patterns.cpp - A selector's TableGen patterns ---------------------===//

#include "dagview/capture/Patterns.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cpu0::dagview {

namespace {

/// Reaches two protected members.
struct Access : SelectionDAGISel {
  static StringRef rule(SelectionDAGISel &Selector, unsigned Index) {
    return (Selector.*&Access::getPatternForIndex)(Index);
  }
  static StringRef place(SelectionDAGISel &Selector, unsigned Index) {
    return (Selector.*&Access::getIncludePathForIndex)(Index);
  }
};

} // namespace

/// Drops the inferred types and predicates that TableGen prints at every node.
static std::string simplifyRule(StringRef Rule) {
  static const Regex Annotation(R"(\?:\{[^}]*\}:|:\{[^}]*\}|<<P:[^>]*>>)");
  std::string Result = Rule.str();
  while (Annotation.match(Result))
    Result = Annotation.sub("", Result);
  return Result;
}

/// Reads the record that starts at \p Line, up to its semicolon or its body.
static std::string readDefinition(StringRef Source, unsigned Line) {
  constexpr unsigned MaxLines = 6;
  SmallVector<StringRef> Lines;
  for (line_iterator I(MemoryBufferRef(Source, "")); !I.is_at_eof(); ++I) {
    if (I.line_number() < Line)
      continue;
    Lines.push_back(I->rtrim());
    StringRef Code = I->split("//").first.rtrim();
    if (Code.ends_with(";") || Code.ends_with("{") || Lines.size() == MaxLines)
      break;
  }
  return join(Lines, "\n");
}

std::optional<unsigned> Matcher::lastMatch() const {
  unsigned Probe;
  if (!to_integer(Access::rule(Selector, AskForLastMatch), Probe) || !Probe)
    return std::nullopt;
  return Probe - FirstProbe;
}

Pattern Matcher::pattern(unsigned Index) const {
  auto [File, Line] = Access::place(Selector, Index).rsplit(':');
  Pattern Result;
  Result.File = File;
  to_integer(Line, Result.Line);
  Result.Definition =
      readDefinition(Access::rule(Selector, AskForSource + Index), Result.Line);
  Result.Rule = simplifyRule(Access::rule(Selector, Index));
  return Result;
}

StringRef Matcher::listing() const {
  return Access::rule(Selector, AskForListing);
}

} // namespace cpu0::dagview
