//===-- ControlCommands.cpp - Commands that move or stop a program --------===//

#include "simulator/Report.h"
#include "simulator/debugger/Commands.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cpu0::sim {

void Commands::arrive(bool NameFunction, bool ShowInstruction) {
  Machine &M = machine();
  Selected = 0;
  NextListed = 0;
  std::string Heading = std::exchange(Run.Heading, "");
  if (M.Stopped.Reason == Stop::Halted) {
    OS << "[Program exited with status " << exitStatus(M) << "]\n";
    return;
  }
  if (M.Stopped) {
    printBufferedOutput(M);
    OS << "\nProgram stopped: " << describeStop(M, Run.Names) << '\n';
  }
  if (NameFunction || M.Stopped || !Heading.empty())
    printFrame(frames(1).front(), Heading.empty() ? "" : "\n" + Heading);
  printLine(M.State.Pc, ShowInstruction);
  for (auto [Index, Text] : enumerate(Displays))
    if (std::optional<std::string> Shown = expectedToOptional(show(Text)))
      OS << Index + 1 << ": " << Text << " = " << *Shown << '\n';
}

Error Commands::checkCanMove(Direction D) {
  Session::Interrupted = false;
  if (D == Direction::Backward || !machine().Stopped)
    return Error::success();
  return createStringError("The program cannot go on. Use `run' to start "
                           "again, or a reverse- command to go back.");
}

Error Commands::restart() {
  if (!machine().State.Instructions)
    return Error::success();
  return Run.restart(Options.Reload);
}

Error Commands::run(StringRef Arguments) {
  if (!Arguments.empty())
    return createStringError("Give the program its arguments after -- on the "
                             "command line.");
  if (Error E = restart())
    return E;
  // Only `run' can meet a breakpoint at the very first instruction.
  for (const auto &[Number, B] : Run.Breakpoints)
    if (B.Enabled && is_contained(B.Addresses, machine().State.Pc)) {
      Run.Heading = formatv("Breakpoint {0}, ", Number);
      arrive(true);
      return Error::success();
    }
  return resume(Direction::Forward);
}

Error Commands::start(StringRef Arguments) {
  if (Run.Names.named("main").empty())
    return startAtEntry("");
  if (Error E = setBreakpoint("main", /*Temporary=*/true))
    return E;
  return run(Arguments);
}

Error Commands::startAtEntry(StringRef) {
  if (Error E = restart())
    return E;
  arrive(true, true);
  return Error::success();
}

Error Commands::resume(Direction D) {
  if (Error E = checkCanMove(D))
    return E;
  Run.resume(D);
  arrive(true);
  return Error::success();
}

Error Commands::step(Direction D, bool ByLine, bool Over, StringRef Count) {
  Expected<int64_t> Steps = number(Count);
  if (!Steps)
    return Steps.takeError();
  if (Error E = checkCanMove(D))
    return E;
  auto Place = [&] {
    std::vector<Frame> Two = frames(2);
    return std::pair(Run.Names.containing(Two.front().Pc),
                     Two.size() > 1 ? Two.back().Registers[reg::SP] : 0);
  };
  auto Before = Place();
  bool Arrived = true;
  for (int64_t I = 0; I < *Steps && Arrived; ++I)
    Arrived = ByLine ? Run.stepLine(D, Over) : Run.stepInstruction(D, Over);
  arrive(!Arrived || Place() != Before, !ByLine);
  return Error::success();
}

Error Commands::finish(Direction D) {
  if (Error E = checkCanMove(D))
    return E;
  std::vector<Frame> Frames = frames(Selected + 2);
  if (Frames.size() < Selected + 2)
    return createStringError(
        "\"finish\" not meaningful in the outermost frame.");
  printFrame(Frames[Selected], D == Direction::Forward
                                   ? "Run till exit from "
                                   : "Run back to call of ");
  Type Result = Type::of(scope().function());
  bool Arrived = Run.leaveFor(D, Frames.back());
  arrive(true);

  const Machine &M = machine();
  if (!Arrived || M.State.Pc != Frames.back().Resume || !Result.die() ||
      !Result.isScalar())
    return Error::success();
  // Two words come in memory order.
  Value V = Value::number(M.RAM, M.State.Registers[reg::V0],
                          Result.size() > 4 ? Type() : Result);
  V.Bytes.append(
      Value::number(M.RAM, M.State.Registers[reg::V0 + 1], Type()).Bytes);
  V.Of = Result;
  OS << "Value returned is " << toText(V, M.RAM, Run.Names) << '\n';
  return Error::success();
}

/// FUNCTION, LINE, FILE:LINE or *ADDRESS.
Expected<std::vector<uint32_t>> Commands::addressesOf(StringRef Location) {
  uint32_t Here = frames(Selected + 1).back().Pc;
  if (Location.empty())
    return std::vector{Here};
  if (Location.consume_front("*") || Location.starts_with("0x")) {
    Expected<int64_t> Address = number(Location);
    if (!Address)
      return Address.takeError();
    if (!machine().canExecute(*Address))
      return createStringError(
          formatv("No instruction is at {0:x}.", *Address));
    return std::vector{uint32_t(*Address)};
  }

  std::vector<uint32_t> Found;
  size_t Colon = Location.rfind(':');
  StringRef File = Location.substr(0, Colon == StringRef::npos ? 0 : Colon);
  if (unsigned Line; !Location.substr(Colon + 1).getAsInteger(10, Line)) {
    // A bare line is in the current file, or before there is one, in main's.
    const LineTable::Range *Current = Run.Lines.at(Here);
    for (const Symbol *Main : Run.Names.named("main"))
      Current = Current ? Current : Run.Lines.at(Main->Address);
    if (File.empty() && !Current)
      return createStringError(
          "The program has no line numbers: compile it with -g.");
    File = File.empty() ? Run.Lines.pathOf(*Current) : File;
    Found = Run.Lines.addressesOf(File, Line);
    if (Found.empty())
      return createStringError(
          formatv("No line {0} in file \"{1}\".", Line, File));
    return Found;
  }

  for (const Symbol *S : Run.Names.named(Location))
    if (S->IsCode)
      Found.push_back(Run.Lines.afterPrologue(*S));
  if (Found.empty())
    return createStringError("Function \"" + Location + "\" not defined.");
  return Found;
}

/// Splits "WHAT if CONDITION".
static std::pair<StringRef, StringRef> splitCondition(StringRef Text) {
  auto [What, Condition] =
      Text.starts_with("if ") ? Text.split("if ") : Text.split(" if ");
  return {What.trim(), Condition.trim()};
}

Error Commands::setBreakpoint(StringRef Text, bool Temporary) {
  auto [Location, Condition] = splitCondition(Text);
  auto Addresses = addressesOf(Location);
  if (!Addresses)
    return Addresses.takeError();
  unsigned Number = Run.add({*Addresses, Condition.str(), Temporary});
  OS << formatv("{0} {1} at {2:x}",
                Temporary ? "Temporary breakpoint" : "Breakpoint", Number,
                Addresses->front());
  if (SourceLocation Place = Run.Names.locate(Addresses->front()).front();
      Place.Line)
    OS << ": file " << Place.File << ", line " << Place.Line << '.';
  if (Addresses->size() > 1)
    OS << " (" << Addresses->size() << " locations)";
  OS << '\n';
  return Error::success();
}

Error Commands::advance(StringRef Location) {
  if (Error E = checkCanMove(Direction::Forward))
    return E;
  auto Addresses = addressesOf(Location);
  if (!Addresses)
    return Addresses.takeError();
  unsigned Number = Run.add({*Addresses});
  Run.resume(Direction::Forward);
  if (Run.Breakpoints.extract(Number).mapped().Hits)
    Run.Heading.clear();
  Run.rearm();
  arrive(true);
  return Error::success();
}

Error Commands::watch(StringRef Text) {
  auto [Expression, Condition] = splitCondition(Text);
  Expected<Value> V = scope().evaluate(Expression);
  if (!V)
    return V.takeError();
  if (!V->Address && !V->Register)
    return createStringError("Only memory or a register can be watched.");
  Breakpoint B{{}, Condition.str()};
  B.Watched = Expression;
  B.Target = *V;
  OS << "Watchpoint " << Run.add(B) << ": " << Expression << '\n';
  return Error::success();
}

Error Commands::changeBreakpoints(StringRef Numbers,
                                  std::optional<bool> Enabled) {
  SmallVector<StringRef> Words;
  SplitString(Numbers, Words);
  SmallVector<unsigned> Chosen;
  for (StringRef Word : Words)
    if (Word.getAsInteger(10, Chosen.emplace_back()) ||
        !Run.Breakpoints.count(Chosen.back()))
      return createStringError("No breakpoint number " + Word + ".");
  if (Words.empty())
    append_range(Chosen, make_first_range(Run.Breakpoints));
  for (unsigned Number : Chosen) {
    if (Enabled)
      Run.Breakpoints[Number].Enabled = *Enabled;
    else
      Run.Breakpoints.erase(Number);
  }
  Run.rearm();
  return Error::success();
}

Error Commands::set(StringRef Assignment) {
  // Scripts written for GDB start with these, and they are so here already.
  if (Assignment == "pagination off" || Assignment == "confirm off")
    return Error::success();
  if (!Assignment.consume_front("variable "))
    Assignment.consume_front("var ");
  auto [Left, Right] = Assignment.split('=');
  if (Right.trim().empty())
    return createStringError("Usage: set var NAME = VALUE");
  Expected<Value> Target = scope().evaluate(Left);
  if (!Target)
    return Target.takeError();
  Expected<int64_t> Number = number(Right);
  if (!Number)
    return Number.takeError();
  return Run.assign(*Target, *Number);
}

} // namespace cpu0::sim
