//===-- VerilogRun.h - Running an image on the Verilog core -----*- C++ -*-===//

#ifndef CPU0_SIMULATOR_VERILOG_VERILOGRUN_H
#define CPU0_SIMULATOR_VERILOG_VERILOGRUN_H

#include "simulator/Machine.h"

namespace cpu0::sim {

enum class VerilogTool {
  /// Verilator if it is installed, and else Icarus.
  Any,
  Icarus,
  /// Far faster, once it has compiled the core, which it does on first use.
  Verilator,
};

struct VerilogResult {
  /// Stop::Halted, Faulted or ReachedLimit.
  Stop Stopped;
  /// Where it faulted, and what $2 held.
  uint32_t Pc, Result;
  uint64_t Instructions, Nops, Interrupts, Cycles;
};

/// Runs the memory of \p M, which has not started, on our standard streams.
/// With \p LockStep, M runs too, and it is an error if any instruction's result
/// or cycle differs from the core's.
llvm::Expected<VerilogResult> runOnVerilog(Machine &M, VerilogTool Tool,
                                           bool LockStep);

} // namespace cpu0::sim

#endif
