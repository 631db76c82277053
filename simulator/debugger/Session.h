//===-- Session.h - Moving a program to and fro -----------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_DEBUGGER_SESSION_H
#define CPU0_SIMULATOR_DEBUGGER_SESSION_H

#include "simulator/debugger/History.h"
#include "simulator/debugger/LineTable.h"
#include "simulator/debugger/Scope.h"
#include "llvm/ADT/DenseSet.h"
#include <csignal>

namespace cpu0::sim {

enum class Direction { Forward, Backward };

/// A breakpoint or a watchpoint: they share their numbers.
struct Breakpoint {
  std::vector<uint32_t> Addresses;
  std::string Condition;
  bool Temporary = false, Enabled = true;
  uint64_t Hits = 0;

  /// For a watchpoint: the expression, what it named, and its last bytes.
  std::string Watched;
  Value Target;
  llvm::SmallVector<uint8_t, 8> Seen;
};

/// The part of the debugger that runs the program. Each way of moving returns
/// true if it arrived, and false if something stopped it on the way.
class Session {
public:
  Session(Program &P, llvm::raw_ostream &OS);

  Machine &machine() const { return *P.Guest; }
  /// Replaces the machine by a fresh one.
  llvm::Error restart(llvm::function_ref<llvm::Expected<Program>()> Load);

  bool resume(Direction D);
  /// \p Over treats a call as one instruction.
  bool stepInstruction(Direction D, bool Over);
  bool stepLine(Direction D, bool Over);
  /// Goes on to where \p Caller resumes, or back to its call.
  bool leaveFor(Direction D, const Frame &Caller);
  llvm::Error assign(const Value &Target, int64_t Number);

  unsigned add(Breakpoint B);
  /// Call after changing Breakpoints.
  void rearm();

  Symbols Names;
  LineTable Lines;
  std::map<unsigned, Breakpoint> Breakpoints;
  /// To print before the place where the program stopped: "Breakpoint 1, ".
  std::string Heading;
  /// A signal handler may set this to stop the program.
  static volatile sig_atomic_t Interrupted;

private:
  bool advance(Direction D);
  template <typename Goal> bool runUntil(Direction D, Goal Arrived);
  bool passBreakpoints();
  bool passWatchpoints();
  bool triggers(Breakpoint &B);
  llvm::SmallVector<uint8_t, 8> bytesOf(const Value &Target) const;
  bool stepOverCall(uint32_t Return, bool Over);
  bool startsLine();
  bool stepLineForward(bool Over);
  bool stepBack(bool Over, bool OverUnknown);
  std::optional<uint32_t> returnAddressOfCallHere();
  uint32_t pc() const { return machine().State.Pc; }
  uint32_t sp() const { return machine().State.Registers[reg::SP]; }

  Program &P;
  llvm::raw_ostream &OS;
  std::optional<History> Past;
  llvm::DenseSet<uint64_t> Armed;
  bool Watching = false;
  unsigned LastNumber = 0;
};

} // namespace cpu0::sim

#endif
