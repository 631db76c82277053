//===-- Translator.h - Running hot code as host code ------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_TRANSLATOR_TRANSLATOR_H
#define CPU0_SIMULATOR_TRANSLATOR_TRANSLATOR_H

#include "simulator/Machine.h"

namespace cpu0::sim {

class Translator {
public:
  /// Gives nothing on a host that cannot run the translations. \p Eager
  /// translates at first sight; \p CountKinds keeps Processor::Counts.
  static std::unique_ptr<Translator> create(Machine &M, bool Eager,
                                            bool CountKinds);
  virtual ~Translator() = default;

  /// Runs at most \p Budget instructions, and returns early at code that is not
  /// hot, or needs the interpreter. The machine must not be in a delay slot.
  virtual void run(uint64_t Budget) = 0;
};

} // namespace cpu0::sim

#endif
