//===-- EnginesTest.cpp - The engines agree on random programs ------------===//
//
// CPU0_RANDOM_PROGRAMS in the environment asks for more programs.
//
//===----------------------------------------------------------------------===//

#include "simulator/Run.h"
#include "simulator/debugger/History.h"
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
};

/// A machine with a random program in it.
class Trial {
public:
  explicit Trial(uint32_t Seed)
      : M(0x10000, Seed % 3 ? endianness::big : endianness::little,
          Cpu::Cpu032II, World) {
    bool Protected = Seed % 5 < 2;
    M.RAM.permit(0, test::DataAddress,
                 Memory::Executable |
                     (Protected ? Memory::Readable : Memory::Writable));
    M.RAM.permit(test::DataAddress, Memory::PageSize, Memory::Writable);
    for (auto [Index, Word] : enumerate(test::randomProgram(Seed)))
      M.RAM.pokeWord(4 * Index, Word);
    // A few run long enough for the default engine to start translating.
    M.Limit = (Seed % 25 == 1 ? 250000 : 3000) + Seed;
  }

  Outcome outcome() const {
    const Processor &S = M.State;
    Outcome Result{{M.Stopped.Reason, uint64_t(M.Stopped.Kind),
                    M.Stopped.Detail, S.Instructions, S.Pc, S.InSlot,
                    S.AfterSlot, S.TimerDue},
                   Output};
    append_range(Result.State, S.Registers);
    append_range(Result.State, S.Counts);
    Result.Memory = toStringRef(
        ArrayRef(M.RAM.data(), test::DataAddress + Memory::PageSize));
    return Result;
  }

  std::string Output;
  raw_string_ostream Out{Output};
  Host World{-1, Out, Out};
  Machine M;
};

Outcome afterSteps(uint32_t Seed, uint64_t Count = UINT64_MAX) {
  Trial T(Seed);
  while (!T.M.Stopped && T.M.State.Instructions < Count)
    T.M.step();
  return T.outcome();
}

void expectAgreement(Engine Choice) {
  const char *Asked = getenv("CPU0_RANDOM_PROGRAMS");
  uint32_t Count = Asked ? atoi(Asked) : 600;
  std::set<Fault> Faults;
  uint64_t Interrupts = 0;
  bool Translated = false;
  for (uint32_t Seed = 0; Seed < Count; ++Seed) {
    Outcome Wanted = afterSteps(Seed);
    Trial T(Seed);
    Translated |= run(T.M, Choice, /*CountKinds=*/true);
    Outcome Got = T.outcome();
    ASSERT_EQ(Got.State, Wanted.State) << "seed " << Seed;
    ASSERT_EQ(Got.Output, Wanted.Output) << "seed " << Seed;
    ASSERT_TRUE(Got.Memory == Wanted.Memory) << "seed " << Seed;
    Faults.insert(T.M.Stopped.Kind);
    Interrupts += T.M.Interrupts;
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

TEST(History, UndoesWhatItHoldsAndRedoesIt) {
  constexpr size_t Capacity = 5000;
  unsigned Overflowed = 0;
  for (uint32_t Seed = 2; Seed < 25; ++Seed) {
    Trial T(Seed);
    History Past(T.M, Capacity);
    while (!T.M.Stopped)
      Past.forward();
    Outcome End = T.outcome();

    while (Past.backward())
      continue;
    Overflowed += T.M.State.Instructions > 0;
    Outcome Wanted = afterSteps(Seed, T.M.State.Instructions);
    ASSERT_EQ(T.outcome().State, Wanted.State) << "seed " << Seed;
    ASSERT_TRUE(T.outcome().Memory == Wanted.Memory) << "seed " << Seed;

    while (!T.M.Stopped)
      Past.forward();
    ASSERT_EQ(T.outcome().State, End.State) << "seed " << Seed;
    ASSERT_EQ(T.outcome().Output, End.Output) << "seed " << Seed;
    ASSERT_TRUE(T.outcome().Memory == End.Memory) << "seed " << Seed;
  }
  EXPECT_GT(Overflowed, 0u);
}

} // namespace
