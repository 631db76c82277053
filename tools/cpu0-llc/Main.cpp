//===-- Main.cpp - An llc for the backend ---------------------------------===//

#include "Cpu0Registration.h"
#include "tools/common/Tool.h"
#include "tools/cpu0-llc/Llc.h"

int main(int Argc, const char **Argv) {
  cpu0::initTool("cpu0-llc");
  cpu0::initializeBackend();
  return cpu0::runLlc(Argc, Argv);
}
