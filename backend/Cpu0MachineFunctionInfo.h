//===-- Cpu0MachineFunctionInfo.h - What we note about a function ---------===//

#ifndef CPU0_CPU0MACHINEFUNCTIONINFO_H
#define CPU0_CPU0MACHINEFUNCTIONINFO_H

#include "llvm/CodeGen/MachineFunction.h"

namespace llvm {

struct Cpu0MachineFunctionInfo : MachineFunctionInfo {
  Cpu0MachineFunctionInfo(const Function &, const TargetSubtargetInfo *) {}

  /// The virtual register that holds the global pointer, once code needs it.
  Register GlobalPointer;

  // Chapter 9.1
  /// The bytes of the caller's frame that belong to our arguments.
  unsigned ArgumentBlockSize = 0;
  /// Holds the hidden pointer to a returned struct, which goes back in $2.
  Register StructResult;

  // Chapter 9.3
  /// Where in that block the arguments after the named ones begin.
  unsigned VarArgsOffset = 0;
};

} // namespace llvm

#endif
