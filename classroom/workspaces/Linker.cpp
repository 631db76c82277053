//===-- Linker.cpp - A cpu0-ld with your files in it ----------------------===//

#include "linker/Linker.h"
#include "backend/Cpu0Registration.h"
#include "linker/Disassembly.h"
#include "tools/common/Tool.h"

using namespace cpu0;

int main(int Argc, char **Argv) {
  initTool("cpu0-ld");
  initializeMC();
  linker::initializeSparcMC();
  orFail(linker::link(std::vector<std::string>(Argv + 1, Argv + Argc)));
}
