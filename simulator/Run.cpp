//===-- Run.cpp - Running a machine until it stops ------------------------===//

#include "simulator/Run.h"
#include "simulator/Interpreter.h"
#include "simulator/translator/Translator.h"

namespace cpu0::sim {

/// Output is flushed after this many instructions, a few milliseconds' worth.
static constexpr uint64_t Slice = 1 << 22;
/// A shorter program is over before a translator would have started.
static constexpr uint64_t WarmUp = 100000;

/// Each engine goes as far as it can, and hands over to a more careful one.
static void runFor(Machine &M, Translator *Fastest, uint64_t Length) {
  uint64_t End = M.State.Instructions + Length;
  while (!M.Stopped && M.State.Instructions < End) {
    if (!M.State.InSlot) {
      if (Fastest)
        Fastest->run(M.quietInstructions());
      interpret(M, std::min(Length, M.quietInstructions()),
                /*FollowJumps=*/!Fastest);
      M.settle();
    }
    if (!M.Stopped)
      M.step();
  }
  M.World.out().flush();
}

bool run(Machine &M, Engine Choice, bool CountKinds) {
  if (Choice == Engine::Translator)
    runFor(M, nullptr, WarmUp);
  std::unique_ptr<Translator> Fastest;
  if (Choice != Engine::Interpreter && !M.Stopped)
    Fastest = Translator::create(M, Choice == Engine::Eager, CountKinds);
  while (!M.Stopped)
    runFor(M, Fastest.get(), Slice);
  return bool(Fastest);
}

} // namespace cpu0::sim
