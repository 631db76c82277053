//===-- Report.cpp - Telling the user how a run ended ---------------------===//

#include "simulator/Report.h"
#include "runtime/port/ports.h"
#include "simulator/Unwinder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cpu0::sim {

/// The signal that abort() raises, in newlib as everywhere.
static constexpr uint32_t AbortSignal = 6;
/// How far from a register a load or store can reach.
static constexpr uint32_t Reach = 0x8000;

int exitStatus(const Machine &M) {
  switch (M.Stopped.Reason) {
  case Stop::Halted:
    return M.State.Registers[reg::V0] & 0xff;
  case Stop::Killed:
    return 128 + M.Stopped.Detail;
  case Stop::ReachedLimit:
    return LimitStatus;
  default:
    return FaultStatus;
  }
}

static bool isNearNull(uint32_t Address) { return Address < 0x10000; }

/// Whether \p Address is in a frame that has gone below the stack.
static bool overflowsStack(const Machine &M, uint32_t Address) {
  int32_t Sp = M.State.Registers[reg::SP], Bottom = M.Map.StackBottom;
  return Bottom && Sp < int64_t(Bottom) + Reach && int32_t(Address) < Bottom &&
         int32_t(Address) >= int64_t(Sp) - Reach &&
         !(isNearNull(Address) && isNearNull(Sp));
}

static std::string describeAccess(const Machine &M, Symbols &Names) {
  if (!M.BindError.empty())
    return M.BindError;
  uint32_t Address = M.Stopped.Detail;
  bool Stores = M.Stopped.Kind == Fault::BadStore;
  std::string Access =
      formatv("{0} {1:x8}", Stores ? "store to" : "load from", Address);
  unsigned Permissions = M.RAM.permissions(Address);
  if (overflowsStack(M, Address))
    return formatv("stack overflow: {0}, below the stack's {1} KiB", Access,
                   (M.RAM.size() - M.Map.StackBottom) / 1024);
  if (isNearNull(Address) && !(Permissions & Memory::Readable))
    return "null pointer: " + Access;
  if (!Stores || !Permissions || (Permissions & Memory::Writable))
    return "bad address: " + Access + ", where there is no memory";

  const Symbol *Target = Names.containing(Address);
  bool IsCode = Target ? Target->IsCode : Permissions & Memory::Executable;
  return (IsCode ? "write to code: " : "write to read-only data: ") + Access +
         (Target ? " (" + Names.nameOf(Address) + ")" : "");
}

static std::string describeIllegal(const Machine &M) {
  uint32_t Word = M.RAM.peekNumber(M.State.Pc);
  bool OnOtherCpu = Decoder(Cpu::Cpu032II).decode(Word).Op != Opcode::Unknown;
  return formatv("illegal instruction {0:x8}{1}", Word,
                 OnOtherCpu ? ": only cpu032II has it" : "");
}

static std::string describeFault(const Machine &M, Symbols &Names) {
  uint32_t Address = M.Stopped.Detail;
  switch (M.Stopped.Kind) {
  case Fault::None:
  case Fault::IllegalInstruction:
    return describeIllegal(M);
  case Fault::Trap:
    return "illegal instruction: a trap, or memory that holds no code";
  case Fault::DivisionByZero:
    return "division by zero";
  case Fault::BranchInDelaySlot:
    return "a branch in a delay slot";
  case Fault::BadLoad:
  case Fault::BadStore:
    return describeAccess(M, Names);
  case Fault::BadJump:
    if (!Address)
      return "null pointer: jump to 0x00000000";
    return formatv("bad address: jump to {0:x8}, which is {1}", Address,
                   Address % 4 ? "not a multiple of 4" : "not code");
  case Fault::BadFetch:
    return formatv("ran past the end of the code, to {0:x8}", Address);
  }
  return "";
}

std::string describeStop(const Machine &M, Symbols &Names) {
  std::string Cause;
  if (M.Stopped.Reason == Stop::ReachedLimit)
    Cause = formatv("reached the limit of {0} instructions", M.Limit);
  else if (M.Stopped.Reason != Stop::Killed)
    Cause = describeFault(M, Names);
  else if (M.Stopped.Detail == AbortSignal)
    return "the program called abort";
  else
    return formatv("the program raised signal {0}", M.Stopped.Detail);
  std::string Place = Names.locate(M.State.Pc).front().describe();
  return Place.empty() ? Cause : Cause + ", in " + Place;
}

void printInstruction(raw_ostream &OS, const Machine &M, Symbols &Names,
                      uint32_t Address) {
  SourceLocation Place = Names.locate(Address).front();
  if (auto Text = Names.sourceLine(Place.Path, Place.Line))
    OS << formatv("{0,12} | {1}\n", Place.Line, Text->ltrim());
  if (M.canExecute(Address))
    OS << formatv("  {0:x8} | {1}\n", Address, M.disassemble(Address));
}

void printBacktrace(raw_ostream &OS, Machine &M, Symbols &Names) {
  constexpr unsigned ShownAtEachEnd = 12;
  std::vector<Frame> Frames = Unwinder(M, Names).backtrace();

  // Frames [First, First + Count) are at one instruction: a recursion.
  struct Run {
    size_t First, Count;
  };
  std::vector<Run> Runs;
  for (size_t I = 0; I < Frames.size(); ++I) {
    if (I && Frames[I].Pc == Frames[I - 1].Pc)
      ++Runs.back().Count;
    else
      Runs.push_back({I, 1});
  }

  for (auto [Index, R] : enumerate(Runs)) {
    if (Index >= ShownAtEachEnd && Index + ShownAtEachEnd < Runs.size()) {
      OS << (Index == ShownAtEachEnd ? "  ...\n" : "");
      continue;
    }
    uint32_t Pc = Frames[R.First].Pc;
    std::vector<SourceLocation> Places = Names.locate(Pc);
    for (const SourceLocation &Place : Places) {
      std::string Text = Place.describe();
      OS << formatv("  #{0} {1:x8}{2}{3}", R.First, Pc,
                    Text.empty() ? "" : " in ", Text);
      if (&Place != &Places.back())
        OS << " (inlined)";
      else if (R.Count > 1)
        OS << " (" << R.Count << " times)";
      OS << '\n';
    }
  }
}

void printBufferedOutput(Machine &M) {
  if (!M.Map.BootBlock)
    return;
  auto Pointer = [&](size_t Field) {
    uint32_t Address = M.RAM.peekNumber(M.Map.BootBlock + Field);
    return M.RAM.allows(Address, 4, Memory::Writable)
               ? M.RAM.peekNumber(Address)
               : 0;
  };
  uint32_t Start = Pointer(offsetof(Cpu0BootBlock, BufferedStart));
  uint32_t Size = Pointer(offsetof(Cpu0BootBlock, BufferedEnd)) - Start;
  if (Start && M.RAM.allows(Start, Size, Memory::Writable))
    M.World.out() << toStringRef({M.RAM.data() + Start, Size});
}

} // namespace cpu0::sim
