//===-- EnginesTest.cpp - The engines agree on random programs ------------===//
//
// CPU0_RANDOM_PROGRAMS in the environment asks for more programs.
//
//===----------------------------------------------------------------------===//

#include "simulator/Run.h"
#include "tests/unit/simulator/RandomProgram.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>
#include <set>

using namespace llvm;
using namespace cpu0::sim;

namespace {

struct Outcome {
  std::vector<uint64_t> State;
  std::string Output, Memory;
  Stop Stopped;
  uint64_t Interrupts;
  bool Translated;
};

/// With no engine, Machine::step() does it all.
Outcome runProgram(uint32_t Seed, std::optional<Engine> Choice) {
  Outcome Result{};
  raw_string_ostream Out(Result.Output);
  Host World(-1, Out, Out);
  Machine M(0x10000, Seed % 3 ? endianness::big : endianness::little,
            Cpu::Cpu032II, World);
  bool Protected = Seed % 5 < 2;
  M.RAM.permit(0, test::DataAddress,
               Memory::Executable |
                   (Protected ? Memory::Readable : Memory::Writable));
  M.RAM.permit(test::DataAddress, Memory::PageSize, Memory::Writable);
  for (auto [Index, Word] : enumerate(test::randomProgram(Seed)))
    M.RAM.pokeWord(4 * Index, Word);
  // A few run long enough for the default engine to start translating.
  M.Limit = (Seed % 25 == 1 ? 250000 : 3000) + Seed;

  if (Choice)
    Result.Translated = run(M, *Choice, /*CountKinds=*/true);
  while (!M.Stopped)
    M.step();

  const Processor &S = M.State;
  Result.State = {M.Stopped.Reason, uint64_t(M.Stopped.Kind),
                  M.Stopped.Detail, M.Interrupts,
                  S.Instructions,   S.Pc,
                  S.InSlot,         S.AfterSlot,
                  S.TimerDue};
  append_range(Result.State, S.Registers);
  append_range(Result.State, S.Counts);
  Result.Memory =
      toStringRef(ArrayRef(M.RAM.data(), test::DataAddress + Memory::PageSize));
  Result.Stopped = M.Stopped;
  Result.Interrupts = M.Interrupts;
  return Result;
}

void expectAgreement(Engine Choice) {
  const char *Asked = getenv("CPU0_RANDOM_PROGRAMS");
  uint32_t Count = Asked ? atoi(Asked) : 600;
  std::set<Fault> Faults;
  uint64_t Interrupts = 0;
  bool Translated = false;
  for (uint32_t Seed = 0; Seed < Count; ++Seed) {
    Outcome Wanted = runProgram(Seed, std::nullopt);
    Outcome Got = runProgram(Seed, Choice);
    ASSERT_EQ(Got.State, Wanted.State) << "seed " << Seed;
    ASSERT_EQ(Got.Output, Wanted.Output) << "seed " << Seed;
    ASSERT_TRUE(Got.Memory == Wanted.Memory) << "seed " << Seed;
    Faults.insert(Got.Stopped.Kind);
    Interrupts += Got.Interrupts;
    Translated |= Got.Translated;
  }

  // The programs must reach what they are meant to test.
  EXPECT_GT(Interrupts, Count);
  for (Fault Kind : {Fault::IllegalInstruction, Fault::BranchInDelaySlot,
                     Fault::BadLoad, Fault::BadStore, Fault::BadJump})
    EXPECT_TRUE(Faults.count(Kind)) << "fault " << int(Kind);
  if (Choice != Engine::Interpreter && !Translated)
    GTEST_SKIP() << "this host has no translator";
}

TEST(Engines, InterpreterAgreesWithSteps) {
  expectAgreement(Engine::Interpreter);
}
TEST(Engines, EagerTranslatorAgreesWithSteps) {
  expectAgreement(Engine::Eager);
}
TEST(Engines, TranslatorAgreesWithSteps) {
  expectAgreement(Engine::Translator);
}

} // namespace
