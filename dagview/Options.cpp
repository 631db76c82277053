//===-- Options.cpp - The command line of `cpu0 dag` ----------------------===//
//
// Whatever is not ours goes to the compiler, so llvm::cl cannot parse this.
//
//===----------------------------------------------------------------------===//

#include "dagview/Options.h"
#include "dagview/Names.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace cpu0::dagview {

const char Usage[] = R"(usage: cpu0 dag [options] FILE [-o DIR]

Draws the SelectionDAG of each block of a C, C++ or IR file after each step, as
DIR/FUNCTION/BLOCK/N-STEP.dot and .svg, and writes DIR/index.html, in which to
follow a line of source through every step.

  -o DIR               where to write (default: dag)
  --open               open the page in a browser
  --function NAME      only this function
  --lines FIRST-LAST   draw only the nodes of these source lines
  --max-nodes N        show larger graphs as text (default: 300)
  --unfold             give constants and registers boxes of their own
  --compare OPTIONS    compile again with OPTIONS added, and show both
  --format text        print the steps instead (default: html)
  --backend DIR        use the backend of `cpu0 chapter export`

Other options go to the compiler: -O2, --chapter N, -mcpu=, -EL, -I, -D ...

Examples:
  cpu0 dag -O2 lbdex/input/dag_tour.c -o dag --open
  cpu0 dag -O2 --compare=-mcpu=cpu032I lbdex/input/dag_tour.c
)";

std::string Configuration::text() const {
  std::vector<std::string> Words;
  if (!Backend.empty())
    Words = {"--backend", quoteForShell(Backend)};
  append_range(Words, map_range(CompilerOptions, quoteForShell));
  return join(Words, " ");
}

static constexpr StringRef OurFlags[] = {"--help", "--open", "--unfold",
                                         "--version", "-h"};
static constexpr StringRef OurValued[] = {
    "--backend", "--compare",   "--format", "--function",
    "--lines",   "--max-nodes", "-o"};
/// The compiler's options whose value may be the next argument.
static constexpr StringRef CompilerValued[] = {"--chapter", "-D",
                                               "-I",        "-U",
                                               "-Xclang",   "-idirafter",
                                               "-include",  "-iquote",
                                               "-isystem",  "-march",
                                               "-mattr",    "-mcpu",
                                               "-mllvm",    "-relocation-model",
                                               "-x"};

namespace {

class Parser {
public:
  Error parse(ArrayRef<std::string> Arguments) {
    while (!Arguments.empty()) {
      StringRef Argument = Arguments.consume_front();
      auto [Name, Value] = Argument.split('=');
      bool IsOurs = is_contained(OurValued, Name);
      if (Name == Argument && (IsOurs || is_contained(CompilerValued, Name))) {
        if (Arguments.empty())
          return createStringError(Name + " needs a value");
        Value = Arguments.consume_front();
        if (!IsOurs) {
          takeCompilerOption(Name, Value);
          continue;
        }
      }
      if (Error E = IsOurs ? takeValue(Name, Value) : takeWord(Argument))
        return E;
    }
    return Error::success();
  }

  Options Result;
  Configuration Current;
  std::optional<std::string> Compared;

private:
  void takeCompilerOption(StringRef Name, StringRef Value) {
    if (is_contained(
            {"--chapter", "-march", "-mattr", "-mcpu", "-relocation-model"},
            Name))
      return Current.CompilerOptions.push_back((Name + "=" + Value).str());
    append_values(Current.CompilerOptions, Name.str(), Value.str());
  }

  Error takeWord(StringRef Word) {
    if (is_contained(OurFlags, Word)) {
      Result.Help |= Word == "--help" || Word == "-h";
      Result.Version |= Word == "--version";
      Result.Open |= Word == "--open";
      Result.Unfold |= Word == "--unfold";
    } else if (Word.starts_with("-")) {
      StringRef Name = Word.split('=').first;
      for (StringRef Ours : concat<const StringRef>(OurFlags, OurValued))
        if (Ours.size() > 2 &&
            (Name.starts_with("--") ? Name.edit_distance(Ours) <= 2
                                    : Name == Ours.drop_front()))
          return createStringError("unknown option '" + Word + "'" +
                                   suggest(Name, Ours));
      Current.CompilerOptions.push_back(Word.str());
    } else if (Result.Input.empty()) {
      Result.Input = Word;
    } else {
      return createStringError("one file at a time, not both '" + Result.Input +
                               "' and '" + Word + "'");
    }
    return Error::success();
  }

  Error takeValue(StringRef Name, StringRef Value) {
    auto Expect = [&](bool IsValid, StringRef What) -> Error {
      if (IsValid)
        return Error::success();
      return createStringError(Name + " takes " + What + ", not '" + Value +
                               "'");
    };
    if (Name == "--format") {
      Result.AsText = Value == "text";
      return Expect(Result.AsText || Value == "html", "html or text");
    }
    if (Name == "--max-nodes")
      return Expect(to_integer(Value, Result.MaxNodes, 10), "a number");
    if (Name == "--lines") {
      auto [First, Last] = Value.split('-');
      return Expect(
          to_integer(First, Result.FirstLine, 10) &&
              to_integer(First == Value ? First : Last, Result.LastLine, 10) &&
              0 < Result.FirstLine && Result.FirstLine <= Result.LastLine,
          "a line or a range, such as 10-20");
    }
    (Name == "-o"           ? Result.Folder
     : Name == "--function" ? Result.Function
     : Name == "--backend"  ? Current.Backend
                            : Compared.emplace()) = Value;
    return Expect(!Value.empty(), "a value");
  }
};

} // namespace

Expected<Options> parseDagOptions(ArrayRef<std::string> Arguments) {
  Parser P;
  if (Error E = P.parse(Arguments))
    return E;
  if (P.Result.Input.empty() && !P.Result.Help && !P.Result.Version)
    return createStringError("no input file; try `cpu0 dag --help`");
  P.Result.Configurations.push_back(P.Current);
  if (!P.Compared)
    return P.Result;

  BumpPtrAllocator Allocator;
  StringSaver Saver(Allocator);
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine(*P.Compared, Saver, Words);
  if (Error E = P.parse(to_vector_of<std::string>(Words)))
    return E;
  P.Result.Configurations.push_back(P.Current);
  return P.Result;
}

} // namespace cpu0::dagview
