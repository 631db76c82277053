//===-- Report.h - Telling the user how a run ended -------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_REPORT_H
#define CPU0_SIMULATOR_REPORT_H

#include "simulator/Symbols.h"

namespace cpu0::sim {

constexpr int FaultStatus = 125, LimitStatus = 124;

int exitStatus(const Machine &M);

/// One line on why a machine stopped without halting.
std::string describeStop(const Machine &M, Symbols &Names);

/// Prints "  at 0x10040: ld $2, 0($3)" and the source line for an instruction.
void printInstruction(llvm::raw_ostream &OS, const Machine &M, Symbols &Names,
                      uint32_t Address);
void printBacktrace(llvm::raw_ostream &OS, Machine &M, Symbols &Names);

/// Prints the text that the program has left in stdout's buffer.
void printBufferedOutput(Machine &M);

} // namespace cpu0::sim

#endif
