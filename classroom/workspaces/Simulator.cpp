//===-- Simulator.cpp - A small cpu0-sim with your files in it ------------===//

#include "simulator/Report.h"
#include "simulator/Run.h"
#include "tools/common/Tool.h"

using namespace llvm;
using namespace cpu0;
using namespace cpu0::sim;

int main(int Argc, char **Argv) {
  initTool("cpu0-sim");
  if (Argc != 2)
    fail("expected a program to run");
  std::unique_ptr<MemoryBuffer> File = readFile(Argv[1]);
  Host World(/*Input=*/-1, outs(), errs());
  Program P = orFail(load(*File, {}, World));
  Machine &M = *P.Guest;
  M.Limit = 5000000;
  run(M, Engine::Interpreter, /*CountKinds=*/false);

  if (M.Stopped.Reason != Stop::Halted) {
    Symbols Names(P);
    printBufferedOutput(M);
    errs() << describeStop(M, Names) << '\n';
    printInstruction(errs(), M, Names, M.State.Pc);
  }
  outs().flush();
  errs() << "instructions: " << M.State.Instructions << '\n';
  return exitStatus(M);
}
