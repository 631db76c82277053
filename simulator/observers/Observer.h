//===-- Observer.h - Watching each instruction ------------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_OBSERVERS_OBSERVER_H
#define CPU0_SIMULATOR_OBSERVERS_OBSERVER_H

#include "simulator/Machine.h"
#include "simulator/Summary.h"

namespace cpu0::sim {

/// An instruction that has just run.
struct Step {
  struct Access {
    bool IsStore;
    uint8_t Bytes;
    uint32_t Address, Stored;
  };

  Processor Before;
  /// As it was then: it may have overwritten itself.
  uint32_t Word;
  Instruction I;
  const Summary *Effects;
  std::optional<Access> Memory;
  /// Whether an interrupt was taken right after it.
  bool Interrupted;
  /// Where the program goes on, after any interrupt has returned.
  uint32_t Next;
};

/// Steps a machine, and says what each step did.
class Watcher {
public:
  explicit Watcher(Machine &M) : M(M), Cache(CacheSize) {}

  /// Good until the next call. Null if the machine stopped instead.
  const Step *step();

private:
  struct Known {
    uint32_t Address = 1, Word = 0;
    Instruction I;
    Summary Effects;
  };
  static constexpr size_t CacheSize = 4096;

  Machine &M;
  std::vector<Known> Cache;
  Step Last;
};

class Observer {
public:
  virtual ~Observer() = default;
  /// Returns false to end the run.
  virtual bool observe(const Step &S) = 0;
  /// Called once the run is over.
  virtual void finish() {}
};

/// Runs until the machine stops, or an observer objects.
void runObserved(Machine &M, llvm::ArrayRef<Observer *> Observers);

} // namespace cpu0::sim

#endif
