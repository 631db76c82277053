//===-- Options.cpp - The options that Clang's driver lacks ---------------===//

#include "tools/cpu0-clang/Options.h"
#include "dagview/Names.h"
#include "tools/common/Tool.h"

using namespace llvm;
using namespace cpu0;

static constexpr StringLiteral Help =
    R"(OVERVIEW: Clang for Cpu0: compiles C, C++, IR and assembly, and links

  Example: cpu0-clang -O2 hello.c -o hello && cpu0-sim hello

USAGE: cpu0-clang [options] FILE...

It takes Clang's options (-c, -S, -E, -emit-llvm, -O2, -g, -fPIC, -I, -D, -l and
so on; --help-hidden lists them), and these:

  -EB, -EL                 Big endian (default) or little endian
  -mcpu=NAME               cpu032I or cpu032II (default)
  --chapter=N              Compile with the backend as of this chapter
  --backend=DIR            Compile with the backend exported to this folder
  -cpu0-s32-calls          Pass every argument on the stack
  -cpu0-use-small-section  Put small globals near the global pointer
  -cpu0-enable-overflow    Select add and sub, which flag overflow
  -flto                    Optimise the whole program when linking
  -mllvm OPTION            Any other option of cpu0-llc
)";

static bool isBackendOption(StringRef Argument) {
  return Argument.consume_front("-") &&
         Argument.split('=').first.contains("cpu0-") &&
         any_of(ArrayRef<StringRef>({"cpu0-", "enable-cpu0-", "force-cpu0-"}),
                [&](StringRef Start) {
                  return Argument.ltrim('-').starts_with(Start);
                });
}

/// The same compilation, as `cpu0 dag` takes it.
static std::string getDagCommand(ArrayRef<const char *> Arguments) {
  std::string Command = "cpu0 dag";
  while (!Arguments.empty()) {
    StringRef Argument = Arguments.consume_front();
    if (Argument == "-o" && !Arguments.empty())
      Arguments.consume_front();
    else if (!is_contained<StringRef>({"-c", "-S", "-gline-tables-only"},
                                      Argument))
      Command += " " + dagview::quoteForShell(Argument);
  }
  return Command;
}

CompilerOptions cpu0::takeCpu0Options(ArrayRef<const char *> Arguments) {
  CompilerOptions Options;
  Machine &Target = Options.Target;
  Options.DagCommand = getDagCommand(Arguments);
  while (!Arguments.empty()) {
    StringRef Argument = Arguments.consume_front(), Value;
    // Matches "NAME=VALUE" and "NAME VALUE".
    auto Takes = [&](StringRef Name) {
      if (Argument == Name && Arguments.empty())
        fail("'" + Name + "' needs a value");
      if (Argument.split('=').first != Name)
        return false;
      Value = Argument == Name ? Arguments.consume_front()
                               : Argument.split('=').second;
      if (Value.empty())
        fail("'" + Name + "' needs a value");
      return true;
    };

    if (Takes("-mllvm") && !isBackendOption(Argument = Value)) {
      Options.ForBackend.push_back(Value.str());
    } else if (Argument == "--help" || Argument == "-help") {
      outs() << Help;
      std::exit(0);
    } else if (Argument == "--version") {
      printVersion(outs());
      std::exit(0);
    } else if (Argument == "-EL" || Argument == "-mlittle-endian" ||
               Argument == "-EB" || Argument == "-mbig-endian") {
      Target.IsLittleEndian =
          Argument == "-EL" || Argument == "-mlittle-endian";
      Options.HasByteOrder = true;
    } else if (Takes("-march") || Takes("--target") || Takes("-target")) {
      Target.setArchitecture(Value);
      Options.HasByteOrder = true;
    } else if (Takes("-mcpu")) {
      Target.CPU = Value;
    } else if (Takes("--backend")) {
      Options.Backend.emplace(Value);
    } else if (Takes("--chapter")) {
      Target.Chapter = Value;
    } else if (Argument.ltrim('-').split('=').first == "cpu0-s32-calls") {
      Target.HasStackArguments =
          !Argument.ends_with("=false") && !Argument.ends_with("=0");
      Options.HasConvention = true;
    } else if (isBackendOption(Argument)) {
      Options.ForBackend.push_back(Argument.str());
    } else if (Argument != "-msoft-float") {
      refuseMisspelling(Argument, {"chapter", "backend"});
      Options.ForClang.push_back(Argument.data());
    }
  }
  if (Options.Backend) {
    if (!Target.Chapter.empty())
      fail("--backend is at one chapter already, so it does not go with "
           "--chapter");
    // The IR optimiser works with the costs of that chapter.
    Target.Chapter = Options.Backend->Chapter;
    Options.LearnerLlc = Options.Backend->build();
  }
  Target.check();
  return Options;
}
