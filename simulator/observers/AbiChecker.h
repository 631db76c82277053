//===-- AbiChecker.h - The calling convention, enforced ---------*- C++ -*-===//
//
// Functions that other files cannot call may use any convention, so only calls
// to external ones are held to the standard one.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_SIMULATOR_OBSERVERS_ABICHECKER_H
#define CPU0_SIMULATOR_OBSERVERS_ABICHECKER_H

#include "simulator/Symbols.h"
#include "simulator/observers/Observer.h"

namespace cpu0::sim {

class AbiChecker : public Observer {
public:
  struct Violation {
    std::string Message;
    /// The instruction that it came to light at.
    uint32_t FoundAt;
    /// An earlier one that is to blame, and what it did.
    std::optional<uint32_t> Culprit;
    std::string CulpritsPart;
  };

  AbiChecker(const Machine &M, Symbols &Names) : M(M), Names(Names) {}

  bool observe(const Step &S) override;
  const std::optional<Violation> &violation() const { return Found; }

private:
  struct Call {
    uint32_t Site, Callee, Return;
    bool External;
    uint64_t Time;
    uint32_t Registers[reg::LR];
  };
  struct Write {
    uint32_t Address = 0;
    uint64_t Time = 0;
  };
  struct Jump {
    uint32_t Address;
    bool IsCall, IsReturn;
  };
  /// What an interrupt sets aside.
  struct Thread {
    std::vector<Call> Calls;
    /// Registers that hold nothing since the call Ended returned.
    RegisterSet Lost = 0;
    Call Ended = {};
    Write LastWrites[reg::Count];
  };

  void checkReads(const Step &S);
  void enter(uint32_t Site, uint32_t Callee);
  void leave(uint32_t From, uint32_t To);
  void wander(uint32_t From, uint32_t To);
  void checkKept(const Call &C, uint32_t From);
  void noteLost(const Call &C);
  void dropAbandoned(bool EvenLevel);
  std::string functionAt(uint32_t Address);
  uint32_t sp() const { return M.State.Registers[reg::SP]; }

  const Machine &M;
  Symbols &Names;
  Thread Now;
  /// By $epc and $sp, since a handler may resume another task.
  std::map<std::pair<uint32_t, uint32_t>, Thread> Interrupted;
  /// A jump whose delay slot has yet to run.
  std::optional<Jump> Pending;
  std::optional<Violation> Found;
};

} // namespace cpu0::sim

#endif
