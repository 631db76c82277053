//===-- Profiler.h - Where the instructions went ----------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_OBSERVERS_PROFILER_H
#define CPU0_SIMULATOR_OBSERVERS_PROFILER_H

#include "simulator/Symbols.h"
#include "simulator/observers/Observer.h"

namespace cpu0::sim {

/// Counts every instruction, and prints the totals by function and by line.
class Profiler : public Observer {
public:
  Profiler(llvm::raw_ostream &OS, Machine &M, Symbols &Names)
      : OS(OS), M(M), Names(Names) {}

  bool observe(const Step &S) override;
  void finish() override;
  /// The same as observing a whole run, but by stretches, and so much faster.
  void runAlone();

private:
  void count(uint32_t Address, uint64_t Instructions);

  llvm::raw_ostream &OS;
  Machine &M;
  Symbols &Names;
  /// For each word of code.
  std::vector<uint64_t> Counts;
};

} // namespace cpu0::sim

#endif
