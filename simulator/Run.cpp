//===-- Run.cpp - Running a machine until it stops ------------------------===//

#include "simulator/Run.h"
#include "simulator/Interpreter.h"

namespace cpu0::sim {

/// Output is flushed after this many instructions, a few milliseconds' worth.
static constexpr uint64_t Slice = 1 << 22;

void run(Machine &M) {
  while (!M.Stopped) {
    uint64_t End = M.State.Instructions + Slice;
    while (!M.Stopped && M.State.Instructions < End) {
      if (!M.State.InSlot) {
        interpret(M, std::min(Slice, M.quietInstructions()));
        M.settle();
      }
      if (!M.Stopped)
        M.step();
    }
    M.World.out().flush();
  }
}

} // namespace cpu0::sim
