//===-- Run.cpp - Compiles a program and runs it --------------------------===//

#include "tools/cpu0/Run.h"
#include "simulator/OptionNames.h"
#include "tools/common/Tool.h"
#include "llvm/BinaryFormat/Magic.h"
#include <csignal>

using namespace llvm;
using namespace cpu0;

static constexpr StringLiteral Help =
    R"(USAGE: cpu0 run [options] FILE... [-- ARGUMENTS]
       cpu0 debug [options] FILE... [-- ARGUMENTS]

Compiles and links C, C++, IR, assembly or objects, and runs the program on the
simulator or in the debugger. The exit status is the program's; a fault is 125,
a limit 124, and bad input 1.

  Example: cpu0 run -O2 --stats lbdex/input/hello.c

It takes the options of cpu0-clang, such as -O2, -EL, -mcpu=cpu032I,
--chapter=N and --backend=DIR, and those of cpu0-sim, such as --stats and
--max-instructions=N. Each lists its own with --help.
)";

static bool isSimulatorOption(StringRef Argument) {
  return Argument.consume_front("--") &&
         is_contained(sim::OptionNames, Argument.split('=').first);
}

static bool isReadyToRun(StringRef Path) {
  file_magic Kind;
  return Path.ends_with_insensitive(".hex") ||
         (!identify_magic(Path, Kind) && Kind == file_magic::elf_executable);
}

static int compileAndSimulate(ArrayRef<std::string> Arguments,
                              std::vector<std::string> Compiler,
                              std::vector<std::string> Simulator) {
  ArrayRef<std::string> Ours =
      Arguments.take_until([](StringRef Argument) { return Argument == "--"; });
  if (is_contained(Ours, "--help") || is_contained(Ours, "-h")) {
    outs() << Help;
    return 0;
  }

  size_t Defaults = Compiler.size();
  for (ArrayRef<std::string> Rest = Ours; !Rest.empty();) {
    std::string Argument = Rest.consume_front();
    if (StringRef Name = Argument; Name.consume_front("--") &&
                                   is_contained(sim::OptionsWithValues, Name)) {
      if (Rest.empty())
        fail("'" + Argument + "' needs a value");
      Argument += "=" + Rest.consume_front();
    }
    if (is_contained<StringRef>(
            {"-c", "-S", "-E", "-o", "-emit-llvm", "-fsyntax-only", "-shared"},
            Argument))
      fail("'" + Argument +
           "' is for making a file, not for running: use cpu0-clang");
    refuseMisspelling(Argument, to_vector_of<StringRef>(sim::OptionNames));
    (isSimulatorOption(Argument) ? Simulator : Compiler).push_back(Argument);
  }
  if (Compiler.size() == Defaults)
    fail("there is nothing to run: try 'cpu0 run lbdex/input/hello.c'");

  std::string Program = Compiler.back();
  std::optional<TemporaryFile> Linked;
  if (Compiler.size() > Defaults + 1 || !isReadyToRun(Program)) {
    Program = Linked.emplace().getPath();
    Compiler.insert(Compiler.end(), {"-o", Program});
    if (int Status = runProgram(Compiler))
      return Status;
  }

  Simulator.push_back(Program);
  append_range(Simulator, Arguments.drop_front(Ours.size()));
  // The debugger answers Control-C by stopping the program, not by leaving.
  if (is_contained(Simulator, "--debug"))
    std::signal(SIGINT, [](int) {});
  return runProgram(Simulator);
}

/// Line tables let a fault name its line, and do not change the code.
int cpu0::runRunCommand(ArrayRef<std::string> Arguments) {
  return compileAndSimulate(Arguments,
                            {siblingTool("cpu0-clang"), "-gline-tables-only"},
                            {siblingTool("cpu0-sim")});
}

int cpu0::runDebugCommand(ArrayRef<std::string> Arguments) {
  return compileAndSimulate(Arguments, {siblingTool("cpu0-clang"), "-g"},
                            {siblingTool("cpu0-sim"), "--debug"});
}
