//===-- Cut.cpp - One source file, as of one chapter ----------------------===//

#include "chapters/Cut.h"
#include "chapters/Chapters.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace cpu0;

using Groups = SmallVector<StringRef, 8>;

/// Returns \p Text with spaces in place of comments and of quoted text, so that
/// the brackets and semicolons that remain are the code's own.
static std::string onlyCode(StringRef Text, StringRef Comment = "//") {
  std::string Code(Text);
  for (size_t I = 0; I < Text.size(); ++I) {
    size_t End = I;
    if (Text.substr(I).starts_with(Comment)) {
      End = std::min(Text.find('\n', I), Text.size()) - 1;
    } else if (Text[I] == '"' || Text[I] == '\'') {
      for (++End; End + 1 < Text.size() && Text[End] != Text[I]; ++End)
        End += Text[End] == '\\';
    } else {
      continue;
    }
    Code.replace(I, End - I + 1, End - I + 1, ' ');
    I = End;
  }
  return Code;
}

static int nestingOf(char C) {
  return StringRef("({[").contains(C) - StringRef(")}]").contains(C);
}

static int nestingOf(StringRef Line, StringRef Comment) {
  int Depth = 0;
  for (char C : onlyCode(Line, Comment))
    Depth += nestingOf(C);
  return Depth;
}

/// The position of the first of \p Stops that is outside any brackets, or of
/// the bracket that closes the one that \p From is within.
static size_t findOutside(StringRef Code, size_t From, StringRef Stops = "") {
  for (int Depth = 0; From < Code.size(); ++From) {
    Depth += nestingOf(Code[From]);
    if (Depth < 0 || (Depth == 0 && Stops.contains(Code[From])))
      break;
  }
  return From;
}

/// Joins lines, without the blank ones that cutting has left over.
static std::string joinTidily(ArrayRef<std::string> Lines) {
  std::string Text;
  for (auto [Index, Line] : enumerate(Lines)) {
    bool EndsHere = Index + 1 == Lines.size() || Lines[Index + 1].empty() ||
                    Lines[Index + 1] == "}";
    if (!Line.empty() || !EndsHere)
      Text += Line + '\n';
  }
  return Text;
}

std::string cpu0::cutMarkers(StringRef Text, StringRef Chapter,
                             StringRef Comment) {
  Regex Marker(
      ("^(.*)" + Comment + " (Chapter ([0-9.]*[0-9])|Staging)(: (.*))?$")
          .str());
  SmallVector<StringRef> Lines = to_vector(split(Text, '\n'));
  std::vector<std::string> Kept;

  for (size_t I = 0; I < Lines.size(); ++I) {
    Groups Match;
    if (!Marker.match(Lines[I], &Match)) {
      Kept.emplace_back(Lines[I]);
      continue;
    }
    StringRef Before = Match[1], Remark = Match[5];
    bool Stays = !Match[3].empty() && hasReached(Chapter, Match[3]);
    bool EndsStatement = !Before.trim().empty();

    if (Stays && EndsStatement) {
      Kept.emplace_back(Before.rtrim());
    } else if (Stays) {
      if (!Remark.empty())
        Kept.push_back((Before + Comment + " " + Remark).str());
    } else if (EndsStatement) { // It may have begun on an earlier line.
      for (int Depth = nestingOf(Before, Comment); Depth < 0 && !Kept.empty();
           Kept.pop_back())
        Depth += nestingOf(Kept.back(), Comment);
    } else { // The paragraph ends at a blank line, or with the block around it.
      for (int Depth = 0; I + 1 < Lines.size(); ++I) {
        if (Depth == 0 && Lines[I + 1].empty())
          break;
        if ((Depth += nestingOf(Lines[I + 1], Comment)) < 0)
          break;
      }
    }
  }
  return joinTidily(Kept);
}

/// Whether a test such as "Chapter4_1" holds, given the "4_1".
static bool holds(StringRef Chapter, StringRef Identifier, bool IsNegated) {
  std::string Needed(Identifier);
  replace(Needed, '_', '.');
  return hasReached(Chapter, Needed) != IsNegated;
}

/// The start of the line at \p Position, or of the comment just above it.
static size_t startWithComment(StringRef Text, size_t Position) {
  size_t Start = Text.rfind('\n', Position) + 1;
  while (Start > 0) {
    size_t Previous = Text.rfind('\n', Start - 1) + 1;
    if (!Text.slice(Previous, Start).ltrim().starts_with("//"))
      break;
    Start = Previous;
  }
  return Start;
}

static std::string tidy(StringRef Text) {
  return joinTidily(to_vector_of<std::string>(split(Text, '\n')));
}

std::string cpu0::cutPredicates(StringRef Source, StringRef Chapter) {
  Regex Gate(
      "let Predicates = \\[((Before)?Chapter([0-9_]+)(, )?)([^{]*)\\{\n");
  std::string Text(Source);
  for (Groups Match; Gate.match(Text, &Match);) {
    size_t Start = Match[0].data() - Text.data(),
           Body = Start + Match[0].size();
    size_t Close = findOutside(onlyCode(Text), Body);
    if (!holds(Chapter, Match[3], !Match[2].empty())) {
      Start = startWithComment(Text, Start);
      Text.erase(Start, Close + 2 - Start);
    } else if (Match[5].starts_with("] in")) { // It was the only predicate.
      Text.erase(Close, 2);
      Text.erase(Start, Body - Start);
    } else {
      Text.erase(Match[1].data() - Text.data(), Match[1].size());
    }
  }
  return tidy(Text);
}

/// A gate may have been the only user of the subtarget.
static std::string dropUnusedSubtargets(std::string Text) {
  constexpr StringLiteral Declaration = "  const auto &STI = ";
  for (size_t At = 0; (At = Text.find(Declaration, At)) != std::string::npos;
       ++At) {
    std::string Code = onlyCode(Text);
    size_t End = Code.find(';', At) + 2;
    if (!StringRef(Code).slice(End, findOutside(Code, End)).contains("STI"))
      Text.erase(At, End - At);
  }
  return Text;
}

std::string cpu0::cutGates(StringRef Source, StringRef Chapter) {
  Regex Gate(
      "if \\((!?)[[:alnum:].<>()-]*hasChapter([0-9_]+)\\(\\)([ \n]*&&[ \n]*)?");
  Regex EndsInReturn("(^|[;}])[ \n]*return[^;]*;[ \n]*$");
  std::string Text(Source);
  for (Groups Match; Gate.match(Text, &Match);) {
    std::string Code = onlyCode(Text);
    size_t Start = Match[0].data() - Text.data(),
           Condition = Start + strlen("if (");
    size_t Body =
        Code.find_first_not_of(" \n", findOutside(Code, Condition) + 1);
    bool HasBraces = Code[Body] == '{';
    size_t End = (HasBraces ? findOutside(Code, Body + 1)
                            : findOutside(Code, Body, ";")) +
                 1;

    if (!holds(Chapter, Match[2], !Match[1].empty())) {
      Start = startWithComment(Text, Start);
      Text.erase(Start, End + 1 - Start);
    } else if (!Match[3].empty()) { // The rest of the condition stays.
      Text.erase(Condition, Start + Match[0].size() - Condition);
    } else {
      std::string Inside =
          StringRef(Text).slice(Body + HasBraces, End - HasBraces).trim().str();
      // What follows a return was for the chapters before.
      if (EndsInReturn.match(onlyCode(Inside)))
        End = Text.rfind('\n', findOutside(Code, End));
      Text.replace(Start, End - Start, Inside);
    }
  }
  return tidy(dropUnusedSubtargets(Text));
}

std::string cpu0::cutIncludes(StringRef Text,
                              function_ref<bool(StringRef)> IsMissing) {
  Regex Include("^#?include \"(.*)\"$");
  std::vector<std::string> Kept;
  for (StringRef Line : split(Text, '\n'))
    if (Groups Match; !Include.match(Line, &Match) || !IsMissing(Match[1]))
      Kept.emplace_back(Line);
  return joinTidily(Kept);
}
