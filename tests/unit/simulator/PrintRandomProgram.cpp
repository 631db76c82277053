//===-- PrintRandomProgram.cpp - A random program as a hex image ----------===//

#include "tests/unit/simulator/RandomProgram.h"
#include <cstdio>
#include <cstdlib>
#include <cstring>

int main(int Argc, char **Argv) {
  if (Argc != 3) {
    fputs("usage: cpu0-random-program SEED big|little\n", stderr);
    return 1;
  }
  bool Big = !strcmp(Argv[2], "big");
  for (uint32_t Word : cpu0::sim::test::randomProgram(atoi(Argv[1])))
    for (unsigned Byte = 0; Byte < 4; ++Byte)
      printf("%02x%c", Word >> 8 * (Big ? 3 - Byte : Byte) & 0xff,
             Byte == 3 ? '\n' : ' ');
}
