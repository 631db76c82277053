//===-- Names.cpp - A program's names as text and as file names -----------===//

#include "dagview/Names.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace cpu0::dagview {

std::string printable(StringRef Text) {
  std::string Result;
  for (char C : Text)
    if (isPrint(C) || !isASCII(C))
      Result += C;
    else
      Result += "\\" + toHex(StringRef(&C, 1));
  return json::isUTF8(Result) ? Result : json::fixUTF8(Result);
}

std::string escapeLabel(StringRef Text) {
  std::string Result;
  for (char C : Text) {
    if (StringRef("\\\"{}|<>").contains(C))
      Result += '\\';
    Result += C;
    if (C == '&') // Graphviz reads HTML's entities in any label.
      Result += "amp;";
  }
  return Result;
}

std::string quoteForShell(StringRef Argument) {
  auto IsPlain = [](char C) {
    return isAlnum(C) || StringRef("+,-./:=@_").contains(C);
  };
  if (!Argument.empty() && all_of(Argument, IsPlain))
    return Argument.str();
  return "'" + join(split(Argument, '\''), "'\\''") + "'";
}

std::string FileNames::take(StringRef Name) {
  constexpr size_t MaxLength = 120;
  std::string Stem = Name.take_front(MaxLength).str();
  for (char &C : Stem)
    if (!isAlnum(C) && C != '.')
      C = '_';
  if (Stem.empty() || Stem.front() == '.')
    Stem.insert(0, "_");

  std::string Result = Stem;
  unsigned &Count = Uses[StringRef(Stem).lower()];
  // A stem has no hyphen, so a numbered name is never another's stem.
  if (++Count > 1)
    Result += "-" + utostr(Count);
  return Result;
}

} // namespace cpu0::dagview
