//===-- Run.h - Running a machine until it stops ----------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_RUN_H
#define CPU0_SIMULATOR_RUN_H

#include "simulator/Machine.h"

namespace cpu0::sim {

/// All give the same results, counts and faults.
enum class Engine {
  /// Host code for what is hot, where the host allows it.
  Translator,
  /// Host code for everything, at first sight: slower, but a harder test.
  Eager,
  Interpreter,
};

/// Processor::Counts is right only with \p CountKinds. Returns whether there
/// was a translator.
bool run(Machine &M, Engine Choice, bool CountKinds);

} // namespace cpu0::sim

#endif
