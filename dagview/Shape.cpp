//===-- Shape.cpp - A graph without its numbers ---------------------------===//

#include "dagview/Shape.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cpu0::dagview {

Shape::Shape(StringRef Graph) {
  while (!Graph.empty()) {
    StringRef Line;
    std::tie(Line, Graph) = Graph.split('\n');
    StringRef Statement = Line.take_front(Line.find(" ["));
    StringRef Attributes = Line.drop_front(Statement.size());
    addNames(Statement);
    // After an ampersand, digits could be mistaken for an entity's.
    if (Attributes.starts_with(" [label=\"") && !Attributes.contains('&'))
      addLabel(Attributes, Nodes[Statement.trim()]);
    else
      Dot += Attributes;
    Dot += '\n';
  }
}

/// "t7" or "t7:r0:s -> t9:o1:n".
void Shape::addNames(StringRef Statement) {
  ListSeparator Space(" ");
  for (StringRef Word : split(Statement, ' ')) {
    Dot += Space;
    StringRef Name = Word.take_front(Word.find(':'));
    if (!Name.empty() && isDigit(Name.back())) {
      auto *Node = Nodes.try_emplace(Name).first;
      Dot += "N" + utostr(Node - Nodes.begin());
      Word = Word.drop_front(Name.size());
    }
    Dot += Word;
  }
}

void Shape::addLabel(StringRef Attributes, std::string &Digits) {
  unsigned Quotes = 0;
  bool IsEscaped = false, InPort = false;
  for (char C : Attributes) {
    if (!IsEscaped) {
      Quotes += C == '"';
      InPort = C == '<' || (InPort && C != '>');
    }
    IsEscaped = C == '\\' && !IsEscaped;
    if (Quotes == 1 && !InPort && isDigit(C))
      Digits += std::exchange(C, '0');
    Dot += C;
  }
}

void Shape::restoreNames(StringRef Line, std::string &Svg) const {
  for (size_t At; (At = Line.find('N')) != StringRef::npos;) {
    Svg += Line.take_front(At);
    Line = Line.drop_front(At + 1);
    size_t Index;
    bool IsName = !Line.consumeInteger(10, Index) && Index < Nodes.size();
    Svg += IsName ? Nodes.begin()[Index].first : "N";
  }
  Svg += Line;
}

/// Copies a <text> element, with the next of \p Digits for each 0 in it.
static void restoreDigits(StringRef Line, StringRef &Digits, std::string &Svg) {
  size_t Start = Line.find('>');
  Svg += Line.take_front(Start);
  bool InEntity = false;
  for (char C : Line.substr(Start)) {
    InEntity = C == '&' || (InEntity && C != ';');
    if (C == '0' && !InEntity && !Digits.empty()) {
      C = Digits.front();
      Digits = Digits.drop_front();
    }
    Svg += C;
  }
}

std::string Shape::fillIn(StringRef Svg) const {
  std::string Result;
  Result.reserve(Svg.size() + Svg.size() / 32);
  StringRef Digits;
  while (!Svg.empty()) {
    StringRef Line;
    std::tie(Line, Svg) = Svg.split('\n');
    size_t Index;
    if (StringRef Rest = Line; Rest.consume_front("<title>N") &&
                               !Rest.consumeInteger(10, Index) &&
                               Index < Nodes.size())
      Digits = Nodes.begin()[Index].second;

    if (Line.starts_with("<title>") || Line.starts_with("<!--"))
      restoreNames(Line, Result);
    else if (Line.starts_with("<text"))
      restoreDigits(Line, Digits, Result);
    else
      Result += Line;
    Result += '\n';
  }
  return Result;
}

} // namespace cpu0::dagview
