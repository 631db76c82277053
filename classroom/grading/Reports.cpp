//===-- Reports.cpp - Grades for people, spreadsheets and CI --------------===//

#include "classroom/Judge.h"
#include "classroom/grading/Grade.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cpu0::classroom {

std::string toFeedback(const Grade &G, StringRef Title) {
  std::string Text =
      formatv("{0}\n{1}: {2} of {3} points ({4})\n\n{5}", Title, G.Name,
              G.total(&TestGrade::Score), G.total(&TestGrade::MostScore),
              G.Status, indentLines(G.Message, 0));
  if (G.Message.empty())
    for (const TestGrade &T : G.Tests)
      Text +=
          formatv("{0}  {1} ({2} of {3})\n{4}", T.HasPassed ? "pass" : "FAIL",
                  T.Name, T.Score, T.MostScore, indentLines(T.Message, 6));
  return Text;
}

/// A spreadsheet would run a cell that starts like a formula, quoted or not.
static std::string toCell(StringRef Text) {
  bool IsFormula = Text.ltrim().find_first_of("=+-@") == 0;
  std::string Cell = (IsFormula ? "'" : "") + Text.str();
  if (Text.find_first_of(",;\"\t\n") == StringRef::npos)
    return Cell;
  return '"' + join(split(Cell, '"'), "\"\"") + '"';
}

std::string toCSV(ArrayRef<Grade> Class) {
  SetVector<StringRef> Tests;
  for (const Grade &G : Class)
    for (const TestGrade &T : G.Tests)
      Tests.insert(T.Name);

  std::string Text = "name,id,score,max_score,status,instructions";
  for (StringRef Name : Tests)
    Text += "," + toCell(Name);
  for (const Grade &G : Class) {
    // A sum over only some of the tests would rank the worse answer first.
    bool RanAll = all_of(G.Tests, std::mem_fn(&TestGrade::Instructions));
    Text += formatv("\r\n{0},{1},{2},{3},{4},{5}", toCell(G.Name), toCell(G.Id),
                    G.total(&TestGrade::Score), G.total(&TestGrade::MostScore),
                    G.Status,
                    RanAll ? utostr(G.total(&TestGrade::Instructions)) : "");
    for (StringRef Name : Tests) {
      auto T =
          find_if(G.Tests, [&](const TestGrade &T) { return T.Name == Name; });
      Text += "," + (T == G.Tests.end() ? "" : utostr(T->Score));
    }
  }
  return Text + "\r\n";
}

static std::string toXML(StringRef Text) {
  std::string Escaped;
  raw_string_ostream OS(Escaped);
  printHTMLEscaped(Text, OS);
  // U+FFFE and U+FFFF are good UTF-8, but no XML.
  for (StringRef Banned : {"\xef\xbf\xbe", "\xef\xbf\xbf"})
    Escaped = join(split(Escaped, Banned), "?");
  return Escaped;
}

std::string toJUnit(ArrayRef<Grade> Class) {
  std::string Text =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
  for (const Grade &G : Class) {
    Text += formatv(
        "  <testsuite name=\"{0}\" tests=\"{1}\" failures=\"{2}\">\n",
        toXML(G.Name), G.Tests.size(),
        count_if(G.Tests, [](const TestGrade &T) { return !T.HasPassed; }));
    for (const TestGrade &T : G.Tests) {
      Text += formatv("    <testcase classname=\"{0}\" name=\"{1}\">",
                      toXML(G.Name), toXML(T.Name));
      if (!T.HasPassed)
        Text += formatv("<failure message=\"{0}\">{1}</failure>", G.Status,
                        toXML(G.Message + T.Message));
      Text += "</testcase>\n";
    }
    Text += "  </testsuite>\n";
  }
  return Text + "</testsuites>\n";
}

} // namespace cpu0::classroom
