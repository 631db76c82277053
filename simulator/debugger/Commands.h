//===-- Commands.h - What each debugger command does ------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_DEBUGGER_COMMANDS_H
#define CPU0_SIMULATOR_DEBUGGER_COMMANDS_H

#include "simulator/debugger/Debugger.h"
#include "simulator/debugger/Session.h"

namespace cpu0::sim {

/// Each command takes the rest of its line.
class Commands {
public:
  using Error = llvm::Error;
  using StringRef = llvm::StringRef;

  Commands(Program &P, const DebuggerOptions &Options, llvm::raw_ostream &OS)
      : Run(P, OS), Options(Options), OS(OS) {}

  // Debugger.cpp
  Error execute(StringRef Line);
  Error help(StringRef Name);
  Error source(StringRef Path);
  Error echo(StringRef Text);
  Error quit(StringRef);
  bool Quitting = false;

  // ControlCommands.cpp
  Error run(StringRef);
  Error start(StringRef);
  Error startAtEntry(StringRef);
  Error resume(Direction D);
  Error step(Direction D, bool ByLine, bool Over, StringRef Count);
  Error finish(Direction D);
  Error advance(StringRef Location);
  Error setBreakpoint(StringRef Text, bool Temporary);
  Error watch(StringRef Text);
  /// Deletes them if \p Enabled is not given.
  Error changeBreakpoints(StringRef Numbers, std::optional<bool> Enabled);
  Error set(StringRef Assignment);

  // ViewCommands.cpp
  Error backtrace(StringRef Count);
  /// Selects a frame: a number, or that many up (+1) or down (-1).
  Error frame(StringRef Number, int Relative);
  Error info(StringRef Subject);
  Error print(StringRef Text);
  Error display(StringRef Text);
  Error undisplay(StringRef);
  Error examine(StringRef Text);
  Error list(StringRef Location);
  Error disassemble(StringRef Location);

private:
  Machine &machine() const { return Run.machine(); }
  std::vector<Frame> frames(size_t Limit = SIZE_MAX);
  Scope scope();
  llvm::Expected<int64_t> number(StringRef Text, int64_t Default = 1);
  llvm::Expected<std::vector<uint32_t>> addressesOf(StringRef Location);
  llvm::Expected<std::string> show(StringRef FormatAndExpression);
  Error restart();
  Error checkCanMove(Direction D);

  /// Says where the program is now.
  void arrive(bool NameFunction, bool ShowInstruction = false);
  void printFrame(const Frame &F, llvm::StringRef Prefix);
  void printLine(uint32_t Address, bool ShowInstruction);
  void printInstruction(uint32_t Address);
  Error listRegisters(StringRef Names);
  void listVariables(bool Parameters);
  void listBreakpoints();

  Session Run;
  const DebuggerOptions &Options;
  llvm::raw_ostream &OS;
  size_t Selected = 0;
  unsigned Printed = 0, ScriptDepth = 0;
  std::vector<std::string> Displays;
  /// Where a bare `list` goes on.
  std::string ListedPath;
  unsigned NextListed = 0;
};

} // namespace cpu0::sim

#endif
