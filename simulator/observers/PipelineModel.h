//===-- PipelineModel.h - The Verilog core's timing -------------*- C++ -*-===//
//
// Works out the cycle in which each instruction enters each stage of
// verilog/cpu0_core.v, from the instructions before it.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_SIMULATOR_OBSERVERS_PIPELINEMODEL_H
#define CPU0_SIMULATOR_OBSERVERS_PIPELINEMODEL_H

#include "simulator/observers/Observer.h"

namespace cpu0::sim {

/// Why an instruction is not exactly one cycle behind the one before.
enum class Stall : uint8_t {
  LoadUse,
  JumpOperand,
  Divider,
  Jump,
  Interrupt,
  Refetch
};
constexpr unsigned NumStalls = unsigned(Stall::Refetch) + 1;
/// As --stats names them.
constexpr const char *StallNames[NumStalls] = {
    "load-use", "branch-operand", "divider", "jump", "interrupt", "refetch"};

/// The first cycle in each stage. Write-back follows Memory.
struct Timing {
  int64_t Fetch = -1, Decode = 0, Execute = 1, Memory = 2;
  /// The cycles lost to each cause, and a register that was waited for.
  std::array<unsigned, NumStalls> Lost = {};
  unsigned Awaited = 0;
};

class PipelineModel : public Observer {
public:
  bool observe(const Step &S) override;

  const Timing &last() const { return Last; }
  uint64_t cycles() const { return Started ? Last.Memory + 2 : 0; }
  uint64_t lostTo(unsigned Cause) const { return Totals[Cause]; }

private:
  bool waitForStores(Timing &T, uint32_t Address) const;
  void waitForOperands(Timing &T, const Summary &Effects) const;
  void planNextFetch(const Step &S, bool Refetched);

  bool Started = false;
  Timing Last;
  std::array<uint64_t, NumStalls> Totals = {};

  /// When the next instruction's fetch starts, and what has put that off.
  int64_t NextFetch = 0;
  Stall FetchDelay = Stall::Jump;
  /// Whether the fetch stage was told in time what follows a delay slot.
  bool Redirected = false;

  /// When each register's newest value can be forwarded to the execute stage.
  int64_t Ready[reg::Count] = {};
  struct Store {
    int64_t Cycle = -1;
    uint32_t FirstWord = 0, LastWord = 0;
  };
  /// Oldest first. Only three instructions can be behind the memory stage.
  std::array<Store, 3> Stores;
};

} // namespace cpu0::sim

#endif
