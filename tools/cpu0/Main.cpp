//===-- Main.cpp - The command that learners type -------------------------===//

#include "chapters/ChapterCommand.h"
#include "dagview/DagCommand.h"
#include "tools/common/Tool.h"
#include "tools/cpu0/Locate.h"
#include "tools/cpu0/Run.h"
#include "llvm/Support/Format.h"
#include <unistd.h>

using namespace llvm;
using namespace cpu0;

/// These are programs of their own, so that `cpu0 run` need not load them.
static int runSibling(StringRef Name, ArrayRef<std::string> Arguments) {
  std::string Program = siblingTool(Name);
  std::vector<const char *> Command = {Program.c_str()};
  for (const std::string &Argument : Arguments)
    Command.push_back(Argument.c_str());
  Command.push_back(nullptr);
  // It takes our place, so that a signal meant for the command reaches it.
  execv(Command[0], const_cast<char **>(Command.data()));
  fail("cannot run '" + Program + "': " + errnoAsErrorCode().message());
}

namespace {

struct Command {
  StringLiteral Name, Summary;
  int (*Run)(ArrayRef<std::string> Arguments);
};

constexpr Command Commands[] = {
    {"run", "Compile a program and run it on the simulator", runRunCommand},
    {"debug", "Compile a program and run it in the debugger", runDebugCommand},
    {"chapter", "List the chapters, or show or export one", runChapterCommand},
    {"dag", "Draw the SelectionDAG after each step", dagview::runDagCommand},
    {"exercise", "Start an exercise, check it, or get a hint",
     [](auto Arguments) { return runSibling("cpu0-exercise", Arguments); }},
    {"grade", "Grade a class's answers to an exercise",
     [](auto Arguments) { return runSibling("cpu0-grade", Arguments); }},
    {"book", "Open the book in a browser", runBookCommand},
    {"where", "Print where the source or another part is", runWhereCommand},
};

} // namespace

static void printHelp(raw_ostream &OS) {
  OS << "USAGE: cpu0 COMMAND [options]\n\n";
  for (const Command &C : Commands)
    OS << "  " << left_justify(C.Name, 10) << C.Summary << '\n';
  OS << "\nEach command has --help. The paths in its examples start in the "
        "folder that\n`cpu0 where source` prints.\n\n"
        "  Example: cpu0 run lbdex/input/hello.c\n";
}

int main(int Argc, const char **Argv) {
  initTool("cpu0");
  if (Argc < 2) {
    printHelp(errs());
    return 1;
  }

  StringRef Name = Argv[1];
  if (Name == "--help" || Name == "-h" || Name == "help") {
    printHelp(outs());
    return 0;
  }
  // What follows "--" belongs to the user's program.
  auto Ours = ArrayRef(Argv + 1, Argv + Argc).take_until([](StringRef Word) {
    return Word == "--";
  });
  if (is_contained(Ours, StringRef("--version"))) {
    printVersion(outs());
    return 0;
  }

  SmallVector<StringRef> Names;
  for (const Command &C : Commands) {
    if (C.Name == Name)
      return C.Run(std::vector<std::string>(Argv + 2, Argv + Argc));
    Names.push_back(C.Name);
  }
  fail("unknown command '" + Name + "'" + suggest(Name, Names));
}
