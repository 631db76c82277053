//===-- Debugger.cpp - GDB's commands, and some go backwards --------------===//

#include "simulator/debugger/Commands.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/LineEditor/LineEditor.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace cpu0::sim {
namespace {

struct Command {
  StringLiteral Name, Alias, Usage, Help;
  Error (*Action)(Commands &, StringRef);
  /// Whether an empty line does it again.
  bool Repeats = false;
};

constexpr Direction Forward = Direction::Forward, Back = Direction::Backward;
constexpr bool ByLine = true, ByInstruction = false, Over = true, Into = false;
constexpr bool Repeats = true;

#define DO(Call) [](Commands &C, StringRef Rest) { return C.Call; }
// clang-format off
constexpr Command Table[] = {
  {"run", "r", "", "Start the program afresh", DO(run(Rest))},
  {"start", "", "", "Start it, and stop in main", DO(start(Rest))},
  {"starti", "", "", "Start it, and stop at once", DO(startAtEntry(Rest))},
  {"continue", "c", "", "Go on", DO(resume(Forward)), Repeats},
  {"step", "s", "[N]", "Go to the next line, into calls",
   DO(step(Forward, ByLine, Into, Rest)), Repeats},
  {"next", "n", "[N]", "Go to the next line, over calls",
   DO(step(Forward, ByLine, Over, Rest)), Repeats},
  {"stepi", "si", "[N]", "Do one instruction",
   DO(step(Forward, ByInstruction, Into, Rest)), Repeats},
  {"nexti", "ni", "[N]", "Do one instruction, or a whole call",
   DO(step(Forward, ByInstruction, Over, Rest)), Repeats},
  {"finish", "fin", "", "Go on until this function returns",
   DO(finish(Forward)), Repeats},
  {"advance", "", "PLACE", "Go on to a place", DO(advance(Rest))},
  {"reverse-continue", "rc", "", "Go back to a breakpoint or watchpoint",
   DO(resume(Back)), Repeats},
  {"reverse-step", "rs", "[N]", "Go back a line, into calls",
   DO(step(Back, ByLine, Into, Rest)), Repeats},
  {"reverse-next", "rn", "[N]", "Go back a line, over calls",
   DO(step(Back, ByLine, Over, Rest)), Repeats},
  {"reverse-stepi", "rsi", "[N]", "Undo one instruction",
   DO(step(Back, ByInstruction, Into, Rest)), Repeats},
  {"reverse-nexti", "rni", "[N]", "Undo one instruction, or a whole call",
   DO(step(Back, ByInstruction, Over, Rest)), Repeats},
  {"reverse-finish", "", "", "Go back to this function's call",
   DO(finish(Back)), Repeats},
  {"record", "", "", "Nothing: the past is always recorded", DO(echo(""))},
  {"break", "b", "[PLACE] [if X]", "Stop at FUNCTION, [FILE:]LINE or *ADDRESS",
   DO(setBreakpoint(Rest, false))},
  {"tbreak", "", "[PLACE] [if X]", "Stop there once",
   DO(setBreakpoint(Rest, true))},
  {"watch", "", "X [if Y]", "Stop when memory or a register changes",
   DO(watch(Rest))},
  {"delete", "d", "[N...]", "Remove breakpoints and watchpoints",
   DO(changeBreakpoints(Rest, std::nullopt))},
  {"disable", "", "[N...]", "Turn them off", DO(changeBreakpoints(Rest, false))},
  {"enable", "", "[N...]", "Turn them on", DO(changeBreakpoints(Rest, true))},
  {"backtrace", "bt", "[N]", "Show the calls that led here",
   DO(backtrace(Rest))},
  {"where", "", "[N]", "The same", DO(backtrace(Rest))},
  {"frame", "f", "[N]", "Select one of them", DO(frame(Rest, 0))},
  {"up", "", "[N]", "Select the caller", DO(frame(Rest, +1)), Repeats},
  {"down", "", "[N]", "Select the callee", DO(frame(Rest, -1)), Repeats},
  {"info", "i", "WHAT", "Show registers, locals, args or breakpoints",
   DO(info(Rest))},
  {"print", "p", "[/F] X", "Show a C expression; $2 and $sp are registers",
   DO(print(Rest))},
  {"display", "", "[/F] X", "Show one at every stop", DO(display(Rest))},
  {"undisplay", "", "[N]", "Stop showing it", DO(undisplay(Rest))},
  {"x", "", "[/NFU] X", "Show memory, as in x/4xw $sp or x/8i $pc",
   DO(examine(Rest))},
  {"list", "l", "[PLACE]", "Show source lines", DO(list(Rest))},
  {"disassemble", "disas", "[PLACE]", "Show a function's instructions",
   DO(disassemble(Rest))},
  {"set", "", "var X = Y", "Change a variable or a register", DO(set(Rest))},
  {"source", "", "FILE", "Do the commands in a file", DO(source(Rest))},
  {"echo", "", "TEXT", "Print text; \\n ends a line", DO(echo(Rest))},
  {"help", "h", "[COMMAND]", "Show this", DO(help(Rest))},
  {"quit", "q", "", "Leave", DO(quit(Rest))},
};
// clang-format on
#undef DO

} // namespace

static StringRef firstWord(StringRef Line) {
  return Line.ltrim().take_while([](char C) { return isAlnum(C) || C == '-'; });
}

/// By its name, its alias, or a start that no other shares.
static Expected<const Command &> findCommand(StringRef Word) {
  SmallVector<StringRef> All, Matches;
  const Command *Match = nullptr;
  for (const Command &C : Table) {
    if (!Word.empty() && (Word == C.Name || Word == C.Alias))
      return C;
    All.push_back(C.Name);
    if (!Word.empty() && C.Name.starts_with(Word)) {
      Matches.push_back(C.Name);
      Match = &C;
    }
  }
  if (Matches.size() == 1)
    return *Match;
  if (Match)
    return createStringError("Ambiguous command \"" + Word +
                             "\": " + join(Matches, ", ") + ".");
  std::string Hint = suggest(Word, All);
  return createStringError("Undefined command \"" + Word + "\"" +
                           (Hint.empty() ? "; try \"help\"." : Hint));
}

Error Commands::execute(StringRef Line) {
  Line = Line.trim();
  if (Line.empty() || Line.starts_with("#"))
    return Error::success();
  StringRef Word = firstWord(Line);
  Expected<const Command &> C = findCommand(Word);
  if (!C)
    return C.takeError();
  Error Result = C->Action(*this, Line.drop_front(Word.size()).ltrim());
  OS.flush();
  return Result;
}

Error Commands::help(StringRef Name) {
  auto Print = [&](const Command &C) {
    std::string Alias = C.Alias.empty() ? "" : (" (" + C.Alias + ")").str();
    OS << formatv("  {0,-30} {1}\n", C.Name + Alias + " " + C.Usage, C.Help);
  };
  if (Name.empty()) {
    for_each(Table, Print);
    return Error::success();
  }
  Expected<const Command &> C = findCommand(Name);
  if (C)
    Print(*C);
  return C.takeError();
}

Error Commands::source(StringRef Path) {
  constexpr unsigned MaxDepth = 16;
  SaveAndRestore Deeper(ScriptDepth, ScriptDepth + 1);
  if (ScriptDepth > MaxDepth)
    return createStringError("Scripts are nested too deeply.");
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return createFileError(Path, File.getError());
  StringRef Text = (*File)->getBuffer();
  Text.consume_front("\xef\xbb\xbf");
  SmallVector<StringRef> Lines;
  Text.split(Lines, '\n');
  for (auto [Index, Line] : enumerate(Lines))
    if (Error E = Quitting ? Error::success() : execute(Line))
      return createStringError(Path + ":" + Twine(Index + 1) + ": " +
                               toString(std::move(E)));
  return Error::success();
}

Error Commands::echo(StringRef Text) {
  OS << join(split(Text, "\\n"), "\n");
  return Error::success();
}

Error Commands::quit(StringRef) {
  Quitting = true;
  return Error::success();
}

static void converse(Commands &C) {
  bool AtTerminal = sys::Process::StandardInIsUserInput();
  if (AtTerminal)
    outs() << "Type \"start\" to stop in main, or \"help\".\n";
  outs().flush();
  // The history is not kept. /dev/null will not do: libedit makes the file
  // private to its owner.
  TemporaryFile History;
  LineEditor Editor("cpu0", History.getPath());
  Editor.setPrompt("(cpu0) ");
  Editor.setListCompleter([](StringRef Typed, size_t) {
    std::vector<LineEditor::Completion> Choices;
    for (const Command &Known : Table)
      if (Known.Name.starts_with(Typed))
        Choices.emplace_back(Known.Name.substr(Typed.size()).str(),
                             Known.Name.str());
    return Choices;
  });

  std::string Again;
  while (!C.Quitting) {
    Session::Interrupted = false;
    std::optional<std::string> Line = Editor.readLine();
    if (!Line && !Session::Interrupted)
      break;
    if (!Line) { // Control-C drops the line.
      errs() << '\n';
      continue;
    }
    if (StringRef(*Line).trim().empty() && AtTerminal)
      Line = Again;
    Expected<const Command &> Known = findCommand(firstWord(*Line));
    Again = Known && Known->Repeats ? *Line : "";
    consumeError(Known.takeError());
    if (Error E = C.execute(*Line))
      errs() << toString(std::move(E)) << '\n';
  }
}

/// Unlike with signal(), a wait for the keyboard then ends too.
static void catchControlC() {
  struct sigaction Action = {};
  Action.sa_handler = [](int) { Session::Interrupted = true; };
  sigaction(SIGINT, &Action, nullptr);
}

Error debug(Program &P, const DebuggerOptions &Options) {
  if (!Options.Batch)
    catchControlC();
  Commands C(P, Options, outs());
  for (const std::string &Line : Options.Commands) {
    Error E = C.Quitting ? Error::success() : C.execute(Line);
    if (E && Options.Batch)
      return E;
    if (E)
      errs() << toString(std::move(E)) << '\n';
  }
  if (!Options.Batch)
    converse(C);
  return Error::success();
}

} // namespace cpu0::sim
