//===-- Judge.cpp - Runs a test, and says what is wrong -------------------===//

#include "classroom/Judge.h"
#include "classroom/Files.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <cstring>

using namespace llvm;

namespace cpu0::classroom {

std::string excerpt(StringRef Text, unsigned MostLines) {
  constexpr size_t LongestLine = 300;
  std::string Result;
  for (Text = Text.rtrim(); !Text.empty() && MostLines > 0; --MostLines) {
    auto [Line, Rest] = Text.split('\n');
    Result += Line.take_front(LongestLine);
    Result += Line.size() > LongestLine ? "...\n" : "\n";
    Text = Rest;
  }
  if (!Text.empty())
    Result += formatv("... and {0} more lines\n", Text.count('\n') + 1);
  return makePrintable(Result);
}

std::string indentLines(StringRef Text, unsigned Columns) {
  std::string Result;
  if (!Text.empty())
    for (StringRef Line : split(Text.rtrim('\n'), '\n'))
      Result +=
          std::string(Line.empty() ? 0 : Columns, ' ') + Line.str() + '\n';
  return Result;
}

/// Removes the simulator's lines such as "instructions: 12" from the end of
/// \p Text. The guest has stopped by then, so it cannot forge them.
static std::map<std::string, uint64_t> takeCounts(StringRef &Text) {
  std::map<std::string, uint64_t> Counts;
  while (!Counts.count("instructions")) {
    Text = Text.rtrim('\n');
    StringRef Line = Text.substr(Text.rfind('\n') + 1);
    auto [Name, Digits] = Line.rsplit(": ");
    uint64_t Value;
    if (!to_integer(Digits, Value, 10))
      break;
    // The guest's last line may have had no end.
    if (Name.ends_with("instructions"))
      Name = Name.take_back(strlen("instructions"));
    Counts.try_emplace(Name.str(), Value);
    Text = Text.drop_back(Line.end() - Name.begin());
  }
  return Counts;
}

/// LLVM's stack traces are mostly its own frames, which tell a learner little.
static std::string dropForeignFrames(StringRef Text) {
  std::string Kept;
  for (StringRef Line : split(Text, '\n')) {
    bool IsFrame = Line.ltrim().starts_with("#") && Line.contains(" 0x0000");
    bool IsTheirs = (Line.contains(".cpp:") || Line.contains(".h:")) &&
                    !Line.ends_with(":0:0") && !Line.contains("/tools/") &&
                    !Line.contains("__libc_");
    if ((!IsFrame || IsTheirs) && !Line.starts_with("PLEASE submit") &&
        !Line.starts_with("Stack dump") && !Line.contains("Program arguments:"))
      Kept += Line.str() + '\n';
  }
  return Kept;
}

static std::string describeDifference(StringRef Expected, StringRef Actual) {
  constexpr unsigned MostShown = 3;
  std::string Text;
  unsigned Different = 0;
  auto Quote = [](StringRef Rest) {
    StringRef Line = Rest.split('\n').first;
    return Rest.empty()
               ? "(no more output)\n"
               : (Line.trim().empty() ? "(a blank line)\n" : excerpt(Line));
  };
  for (unsigned Number = 1; !Expected.empty() || !Actual.empty(); ++Number) {
    if (Expected.split('\n').first != Actual.split('\n').first ||
        Expected.empty() != Actual.empty())
      if (++Different <= MostShown)
        Text +=
            formatv("line {0} of the output\n  expected: {1}  actual:   {2}",
                    Number, Quote(Expected), Quote(Actual));
    if (Expected.empty() || Actual.empty())
      break;
    Expected = Expected.split('\n').second;
    Actual = Actual.split('\n').second;
  }
  if (Different > MostShown)
    Text += formatv("and {0} more lines differ\n", Different - MostShown);
  return Text;
}

/// The last -O option, as llc spells it.
static std::string findLevel(StringRef Options) {
  StringRef Level = "-O0";
  for (StringRef Option : split(Options, ' '))
    if (Option.starts_with("-O"))
      Level = Option.size() == 3 && isDigit(Option[2]) ? Option : "-O2";
  return Level.str();
}

PreparedTest::PreparedTest(const Test &T, StringRef Chapter, StringRef Files,
                           StringRef Inputs)
    : T(T), Inputs(Inputs), Variables{{"CHAPTER", Chapter.str()},
                                      {"FILE", "checks/" + T.File},
                                      {"LEVEL", findLevel(T.Options)},
                                      {"OPTIONS", T.Options}} {
  makeFolder(Inputs);
  auto Run = [&](StringRef Line) {
    Finished Result = Sandbox().run(makeJob(Job::Toolchain, Line, Files));
    if (!Result.Excess.empty())
      Result.Err += "it " + Result.Excess;
    if (!Result.Excess.empty() ||
        (Result.Status && (Line == T.Prepare || !Result.Err.empty())))
      fail("the test '" + T.Name + "' (checks/" + T.File +
           ") fails with the finished toolchain too:\n" +
           StringRef(excerpt(Result.Err)).rtrim());
    return Result;
  };
  Run(T.Prepare);
  Finished Reference = T.Output || T.Status ? Finished() : Run(T.Reference);
  ExpectedOutput = T.Output.value_or(Reference.Out);
  ExpectedStatus = T.Status.value_or(Reference.Status);
}

Job PreparedTest::makeJob(Job::Kind Kind, StringRef Line,
                          StringRef Workspace) const {
  return {Kind, Line.str(), Workspace.str(), Inputs, Variables};
}

Outcome PreparedTest::compare(const Finished &Last) const {
  Outcome Result;
  StringRef Messages = Last.Err;
  std::map<std::string, uint64_t> Counts = takeCounts(Messages);
  Result.Message = describeDifference(ExpectedOutput, Last.Out);
  if (Last.Status != ExpectedStatus)
    Result.Message += formatv("exit status\n  expected: {0}\n  actual:   {1}\n",
                              ExpectedStatus, Last.Status);
  if (!Result.Message.empty())
    return {Outcome::Failed, Result.Message + excerpt(Messages)};

  Result.Counts = Counts;
  for (const auto &[Name, Most] : T.AtMost)
    if (!Counts.count(Name) || Counts[Name] > Most) {
      Result.Is = Outcome::Failed;
      Result.Message +=
          formatv("the output is right, but not the number of {0}\n"
                  "  expected: at most {1:N}\n  actual:   {2}\n",
                  Name, Most,
                  Counts.count(Name) ? formatv("{0:N}", Counts[Name]).str()
                                     : "unknown");
    }
  return Result;
}

Outcome PreparedTest::runSteps(const Sandbox &Box, StringRef Workspace) const {
  Finished Last;
  for (const Step &S : T.Steps) {
    bool IsYours = !S.Yours.empty();
    Job J = makeJob(IsYours ? Job::Yours : Job::Toolchain,
                    IsYours ? S.Yours : S.Toolchain, Workspace);
    J.Input = std::move(Last.Out);
    Last = Box.run(J);

    std::string Who = IsYours ? "your code " : "the program ";
    if (!Last.Excess.empty())
      return {Outcome::OverLimit,
              Who + Last.Excess + ", and was stopped\n" + excerpt(Last.Err, 5)};
    if (IsYours && Last.Status > 128 && Last.Status != ExpectedStatus)
      return {Outcome::Crashed, "your code crashed (" +
                                    std::string(strsignal(Last.Status - 128)) +
                                    ")\n" +
                                    excerpt(dropForeignFrames(Last.Err))};
    // An llc's advice would name our temporary file. Ours follows.
    StringRef Said = StringRef(Last.Err).split("To draw the DAG:").first;
    if (Last.Status != 0 && &S != &T.Steps.back())
      return {Outcome::Failed,
              (IsYours ? "your code failed\n"
                       : "the toolchain refused what your code made\n") +
                  excerpt(Said)};
  }
  return compare(Last);
}

Outcome PreparedTest::judge(const Sandbox &Box, StringRef Workspace) const {
  Outcome Result = runSteps(Box, Workspace);
  if (Result.Is == Outcome::Passed || T.Explore.empty() || T.IsFurther)
    return Result;
  std::string Command = StringRef(T.Explore).rtrim().str();
  for (const auto &[Name, Value] : Variables)
    Command =
        join(split(Command, " $" + Name), Value.empty() ? "" : " " + Value);
  Result.Message +=
      "To look into it, in the workspace:\n" + indentLines(Command, 2);
  return Result;
}

std::string PreparedTest::show(StringRef Workspace) const {
  return makePrintable(
      Sandbox().run(makeJob(Job::Toolchain, T.Show, Workspace)).Out);
}

} // namespace cpu0::classroom
