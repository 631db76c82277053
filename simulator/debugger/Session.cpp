//===-- Session.cpp - Moving a program to and fro -------------------------===//

#include "simulator/debugger/Session.h"
#include "simulator/Summary.h"

using namespace llvm;

namespace cpu0::sim {

volatile sig_atomic_t Session::Interrupted;

Session::Session(Program &P, raw_ostream &OS)
    : Names(P), Lines(Names), P(P), OS(OS), Past(std::in_place, *P.Guest) {}

Error Session::restart(function_ref<Expected<Program>()> Load) {
  Expected<Program> Fresh = Load();
  if (!Fresh)
    return Fresh.takeError();
  Past.reset();
  P.Guest = std::move(Fresh->Guest);
  Past.emplace(machine());
  rearm();
  return Error::success();
}

SmallVector<uint8_t, 8> Session::bytesOf(const Value &Target) const {
  const Machine &M = machine();
  if (Target.Register)
    return Value::number(M.RAM, M.State.Registers[*Target.Register], Target.Of)
        .Bytes;
  uint32_t Size = Target.Of.size();
  if (!M.RAM.allows(*Target.Address, Size, Memory::Readable))
    return {};
  return SmallVector<uint8_t, 8>(
      ArrayRef(M.RAM.data() + *Target.Address, Size));
}

unsigned Session::add(Breakpoint B) {
  Breakpoints[++LastNumber] = std::move(B);
  rearm();
  return LastNumber;
}

void Session::rearm() {
  Armed.clear();
  Watching = false;
  for (auto &[Number, B] : Breakpoints) {
    if (!B.Enabled)
      continue;
    Armed.insert_range(B.Addresses);
    if (!B.Watched.empty()) {
      Watching = true;
      B.Seen = bytesOf(B.Target);
    }
  }
}

/// A condition that cannot be worked out stops the program, and says why.
bool Session::triggers(Breakpoint &B) {
  if (!B.Condition.empty()) {
    Scope Here(machine(), Names, Unwinder(machine(), Names).innermost());
    Expected<Value> V = Here.evaluate(B.Condition);
    Expected<int64_t> Holds = V ? V->toNumber(machine().RAM) : V.takeError();
    if (!Holds)
      OS << "Error in testing the condition: " << toString(Holds.takeError())
         << '\n';
    else if (!*Holds)
      return false;
  }
  ++B.Hits;
  return true;
}

bool Session::passBreakpoints() {
  for (auto &[Number, B] : Breakpoints) {
    if (!B.Enabled || !is_contained(B.Addresses, pc()) || !triggers(B))
      continue;
    Heading = (B.Temporary ? "Temporary breakpoint " : "Breakpoint ") +
              std::to_string(Number) + ", ";
    if (B.Temporary) {
      Breakpoints.erase(Breakpoints.find(Number));
      rearm();
    }
    return false;
  }
  return true;
}

bool Session::passWatchpoints() {
  bool Passed = true;
  for (auto &[Number, B] : Breakpoints) {
    if (!B.Enabled || B.Watched.empty())
      continue;
    // A variable on the stack is gone once $sp has risen above it.
    uint32_t Bottom = machine().Map.StackBottom;
    if (Bottom && B.Target.Address >= Bottom && B.Target.Address < sp()) {
      OS << "\nWatchpoint " << Number << " deleted because the program has "
         << "left the frame that " << B.Watched << " is in.\n";
      Breakpoints.erase(Breakpoints.find(Number));
      rearm();
      return false;
    }
    SmallVector<uint8_t, 8> Old = std::exchange(B.Seen, bytesOf(B.Target));
    if (Old == B.Seen || !triggers(B))
      continue;
    auto Show = [&, Of = B.Target.Of](const SmallVector<uint8_t, 8> &Bytes) {
      return toText({Of, {}, Bytes}, machine().RAM, Names);
    };
    OS << "\nWatchpoint " << Number << ": " << B.Watched
       << "\n\nOld value = " << Show(Old) << "\nNew value = " << Show(B.Seen)
       << '\n';
    Passed = false;
  }
  return Passed;
}

bool Session::advance(Direction D) {
  if (D == Direction::Forward && !machine().Stopped) {
    Past->forward();
  } else if (D == Direction::Backward && !Past->backward()) {
    OS << "\nNo more reverse-execution history.\n";
    return false;
  }
  if (Interrupted) {
    Interrupted = false;
    // Such as a read that was cut short. A real fault will come again.
    if (machine().Stopped.Reason == Stop::Faulted)
      machine().Stopped = {};
    OS << "\nProgram interrupted.\n";
    return false;
  }
  return !machine().Stopped && (!Watching || passWatchpoints()) &&
         (!Armed.contains(pc()) || passBreakpoints());
}

template <typename Goal> bool Session::runUntil(Direction D, Goal Arrived) {
  while (!Arrived())
    if (!advance(D))
      return false;
  return true;
}

bool Session::resume(Direction D) {
  return runUntil(D, [] { return false; });
}

bool Session::leaveFor(Direction D, const Frame &Caller) {
  uint32_t Level = *Caller.Registers[reg::SP];
  uint32_t Goal = D == Direction::Forward ? Caller.Resume : Caller.Pc;
  // A higher $sp means that longjmp or an exception has passed the caller by.
  return runUntil(
      D, [&] { return (pc() == Goal && sp() == Level) || sp() > Level; });
}

std::optional<uint32_t> Session::returnAddressOfCallHere() {
  if (!machine().canExecute(pc()))
    return std::nullopt;
  Summary S = summarize(machine().fetch(pc()), pc());
  if (!S.isCall())
    return std::nullopt;
  return pc() + (S.Jump->HasSlot ? 8 : 4);
}

/// Does the call here. Unless \p Over, stays in a callee that has lines.
bool Session::stepOverCall(uint32_t Return, bool Over) {
  if (!advance(Direction::Forward) ||
      !runUntil(Direction::Forward, [&] { return !machine().State.InSlot; }))
    return false;
  if (!Over && Lines.at(pc()))
    return true;
  uint32_t Level = sp();
  // An exception that the caller catches never comes to the return address.
  const Symbol *Function = Names.containing(Return - 4);
  return runUntil(Direction::Forward, [&] {
    bool InCaller =
        Function && pc() - Function->Address - 1 < Function->Size - 1;
    return sp() > Level || (sp() == Level && (pc() == Return ||
                                              (InCaller && Function->IsSized)));
  });
}

/// Undoes an instruction; if that was a return, perhaps the whole call.
bool Session::stepBack(bool Over, bool OverUnknown) {
  uint32_t Return = pc(), Level = sp();
  if (!advance(Direction::Backward))
    return false;
  uint32_t Jump = pc() - 4;
  if (!machine().State.InSlot ||
      !summarize(machine().fetch(Jump), Jump).isReturn() ||
      !(Over || (OverUnknown && !Lines.at(Jump))))
    return true;
  return runUntil(Direction::Backward, [&] {
    return sp() > Level ||
           (sp() == Level && returnAddressOfCallHere() == Return);
  });
}

bool Session::stepInstruction(Direction D, bool Over) {
  if (D == Direction::Backward)
    return stepBack(Over, false);
  std::optional<uint32_t> Return = returnAddressOfCallHere();
  return Over && Return ? stepOverCall(*Return, true) : advance(D);
}

/// A line that starts in a delay slot is taken to start just after it.
bool Session::startsLine() {
  const LineTable::Range *Here = Lines.at(pc());
  if (!Here || machine().State.InSlot)
    return false;
  uint32_t Before = Here->Start - 4;
  if (pc() != Here->Start + 4 || !machine().canExecute(Before))
    return pc() == Here->Start;
  Summary S = summarize(machine().fetch(Before), Before);
  return S.Jump && S.Jump->HasSlot;
}

bool Session::stepLineForward(bool Over) {
  const LineTable::Range *From = Lines.at(pc());
  for (;;) {
    std::optional<uint32_t> Return = returnAddressOfCallHere();
    if (!(Return ? stepOverCall(*Return, Over && From)
                 : advance(Direction::Forward)))
      return false;
    const LineTable::Range *Here = Lines.at(pc());
    if (!Here || machine().State.InSlot)
      continue;
    const Symbol *Function = Names.containing(pc());
    if (Function && pc() == Function->Address) {
      // Some paths through optimised code never meet the prologue's end.
      uint32_t Body = Lines.afterPrologue(*Function);
      return runUntil(Direction::Forward, [&] {
        return pc() - Function->Address >= Body - Function->Address;
      });
    }
    // Coming into the middle of a line, as a return does, finishes that line.
    if (startsLine() && !(From && From->sameLine(*Here)))
      return true;
    From = Here;
  }
}

bool Session::stepLine(Direction D, bool Over) {
  if (Lines.empty())
    return stepInstruction(D, Over);
  if (D == Direction::Forward)
    return stepLineForward(Over);
  while (stepBack(Over && Lines.at(pc()), /*OverUnknown=*/Lines.at(pc())))
    if (startsLine())
      return true;
  return false;
}

Error Session::assign(const Value &Target, int64_t Number) {
  Machine &M = machine();
  if (!Target.Of.isScalar() || Target.Of.kind() == Type::Floating)
    return createStringError("Only integers and pointers can be set.");
  SmallVector<uint8_t, 8> Bytes = Value::number(M.RAM, Number, Target.Of).Bytes;
  if (Target.Register && *Target.Register != reg::Zero)
    M.State.Registers[*Target.Register] = Number;
  else if (Target.Address &&
           M.RAM.allows(*Target.Address, Bytes.size(), Memory::Readable))
    M.write(*Target.Address, Bytes);
  else
    return createStringError("That is not a variable that can be set.");
  Past->forgetFuture();
  rearm();
  return Error::success();
}

} // namespace cpu0::sim
