//===-- Fuzzer.cpp - libFuzzer's way into the simulator -------------------===//
//
// The input is an ELF file or a hex image. What loads is run a little, reported
// on, and asked about a C expression taken from its last bytes.
//
//===----------------------------------------------------------------------===//

#include "simulator/Report.h"
#include "simulator/Run.h"
#include "simulator/debugger/Scope.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace cpu0::sim;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  StringRef Input(reinterpret_cast<const char *>(Data), Size);
  auto File = MemoryBuffer::getMemBufferCopy(Input, "input.hex");
  LoadOptions Options;
  Options.MemorySize = 1 << 20;
  Options.Arguments = {"input"};
  if (!Input.starts_with("\177ELF"))
    Options.Order = endianness::big;
  Host Nobody(-1, nulls(), nulls());
  std::optional<Program> P = expectedToOptional(load(*File, Options, Nobody));
  if (!P)
    return 0;

  Machine &M = *P->Guest;
  M.Limit = 500;
  run(M, Engine::Interpreter, /*CountKinds=*/true);
  Symbols Names(*P);
  if (M.Stopped.Reason != Stop::Halted)
    describeStop(M, Names);
  printBufferedOutput(M);
  printBacktrace(nulls(), M, Names);

  Scope Here(M, Names, Unwinder(M, Names).innermost());
  StringRef Expression = Input.substr(Input.rfind('/') + 1).take_back(100);
  if (std::optional<Value> V = expectedToOptional(Here.evaluate(Expression)))
    toText(*V, M.RAM, Names);
  return 0;
}
