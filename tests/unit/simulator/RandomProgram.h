//===-- RandomProgram.h - Programs that nobody would write ------*- C++ -*-===//

#ifndef CPU0_TESTS_UNIT_SIMULATOR_RANDOMPROGRAM_H
#define CPU0_TESTS_UNIT_SIMULATOR_RANDOMPROGRAM_H

#include <cstdint>
#include <vector>

namespace cpu0::sim::test {

/// Loads and stores mostly go to this page, and the code lies below it.
constexpr uint32_t DataAddress = 0x4000;

/// The words of a program for address 0, with loops, calls, indirect jumps,
/// interrupts, ports, stores to its own code and now and then a fault. It may
/// never stop. The same seed gives the same program on any host.
std::vector<uint32_t> randomProgram(uint32_t Seed);

} // namespace cpu0::sim::test

#endif
