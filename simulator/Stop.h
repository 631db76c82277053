//===-- Stop.h - Why a machine stopped --------------------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_STOP_H
#define CPU0_SIMULATOR_STOP_H

#include <cstdint>

namespace cpu0::sim {

enum class Fault : uint8_t {
  None,
  IllegalInstruction,
  Trap,
  DivisionByZero,
  BranchInDelaySlot,
  BadLoad,
  BadStore,
  BadJump,
  BadFetch, // Control ran off the end of the code.
};

struct Stop {
  enum { Running, Halted, Faulted, Killed, ReachedLimit } Reason = Running;
  Fault Kind = Fault::None;
  /// The address of a bad access or jump, or the signal that killed.
  uint32_t Detail = 0;

  explicit operator bool() const { return Reason != Running; }
};

} // namespace cpu0::sim

#endif
