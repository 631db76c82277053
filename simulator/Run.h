//===-- Run.h - Running a machine until it stops ----------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_RUN_H
#define CPU0_SIMULATOR_RUN_H

#include "simulator/Machine.h"

namespace cpu0::sim {

void run(Machine &M);

} // namespace cpu0::sim

#endif
