// Drives cpu0_bench's clock under Verilator, which compiles this file.

#include "Vcpu0_bench.h"

// Takes the place of Verilator's own, which would print to standard output.
void vl_finish(const char *, int, const char *) { Verilated::gotFinish(true); }

int main(int Argc, char **Argv) {
  Verilated::commandArgs(Argc, Argv);
  auto Bench = std::make_unique<Vcpu0_bench>();
  for (Bench->clock = 0; !Verilated::gotFinish(); Bench->clock ^= 1)
    Bench->eval();
}
