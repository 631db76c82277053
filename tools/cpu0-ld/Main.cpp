//===-- Main.cpp - cpu0-ld, the linker ------------------------------------===//

#include "backend/Cpu0Registration.h"
#include "linker/Bitcode.h"
#include "linker/Disassembly.h"
#include "linker/Linker.h"
#include "tools/common/Tool.h"

using namespace cpu0;

int main(int Argc, char **Argv) {
  initTool("cpu0-ld");
  // --explain shows instructions.
  initializeMC();
  linker::initializeSparcMC();

  std::vector<std::string> Arguments(Argv + 1, Argv + Argc);
  llvm::Error Result = linker::link(Arguments);
  if (!Result.isA<linker::NeedsOptimizer>()) {
    orFail(std::move(Result));
    return 0;
  }
  // A program that holds all of LLVM takes longer to start than most links do.
  // So only bitcode goes to one: cpu0-clang, under another name.
  consumeError(std::move(Result));
  Arguments.insert(Arguments.begin(), siblingTool("cpu0-ld.lto"));
  return runProgram(Arguments);
}
