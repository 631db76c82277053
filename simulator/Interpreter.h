//===-- Interpreter.h - The threaded interpreter ----------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_INTERPRETER_H
#define CPU0_SIMULATOR_INTERPRETER_H

#include <cstdint>

namespace cpu0::sim {

class Machine;

/// Runs at most \p Budget instructions, and returns early before one that needs
/// Machine::step(). Without \p FollowJumps, so does every jump that is taken.
/// The machine must not be in a delay slot.
void interpret(Machine &M, uint64_t Budget, bool FollowJumps = true);

} // namespace cpu0::sim

#endif
