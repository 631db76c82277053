//===-- Main.cpp - cpu0-ld, the linker ------------------------------------===//

#include "backend/Cpu0Registration.h"
#include "linker/Disassembly.h"
#include "linker/Linker.h"
#include "tools/common/Tool.h"

int main(int Argc, char **Argv) {
  cpu0::initTool("cpu0-ld");
  // --explain shows instructions.
  cpu0::initializeMC();
  cpu0::linker::initializeSparcMC();
  cpu0::orFail(
      cpu0::linker::link(std::vector<std::string>(Argv + 1, Argv + Argc)));
}
