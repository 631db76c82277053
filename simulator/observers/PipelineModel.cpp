//===-- PipelineModel.cpp - The Verilog core's timing ---------------------===//

#include "simulator/observers/PipelineModel.h"

namespace cpu0::sim {

/// One to start, and one for each bit.
static constexpr unsigned CyclesPerDivision = 33;

static unsigned countDivisions(const Step &S) {
  if (S.I.Op != Opcode::GCD)
    return S.I.Op == Opcode::DIV || S.I.Op == Opcode::DIVU;
  auto Size = [&](unsigned R) {
    return std::abs(int64_t(int32_t(S.Before.Registers[R])));
  };
  unsigned Count = 0;
  for (int64_t X = Size(S.I.B), Y = Size(S.I.C); Y; ++Count)
    X = std::exchange(Y, X % Y);
  return Count;
}

/// An instruction is fetched again if a store changes it on its way.
bool PipelineModel::waitForStores(Timing &T, uint32_t Address) const {
  bool Refetched = false;
  for (const Store &S : Stores)
    if (S.Cycle >= T.Decode - 1 &&
        (Address / 4 == S.FirstWord || Address / 4 == S.LastWord)) {
      T.Fetch = S.Cycle + 1;
      T.Decode = std::max(T.Fetch + 1, Last.Execute);
      Refetched = true;
    }
  return Refetched;
}

void PipelineModel::waitForOperands(Timing &T, const Summary &Effects) const {
  int64_t Unhindered = T.Execute;
  // A jump is decided in the decode stage, so it needs them a cycle sooner.
  bool Jumps = Effects.Jump.has_value();
  for (RegisterSet Left = Effects.Reads; Left; Left &= Left - 1) {
    unsigned R = llvm::countr_zero(Left);
    if (Ready[R] + Jumps > T.Execute) {
      T.Execute = Ready[R] + Jumps;
      T.Awaited = R;
    }
  }
  T.Lost[unsigned(Jumps ? Stall::JumpOperand : Stall::LoadUse)] =
      T.Execute - Unhindered;
}

void PipelineModel::planNextFetch(const Step &S, bool Refetched) {
  const Summary &E = *S.Effects;
  bool Restarts =
      S.Interrupted || S.Before.TimerDue == S.Before.Instructions + 1 ||
      (S.Memory && (S.Memory->IsStore ? int32_t(S.Memory->Address) < 0
                                      : E.Writes & setOf(reg::SW)));
  bool RightPath = S.Next == S.Before.Pc + 4 ||
                   (S.Before.InSlot && Redirected && !Refetched);
  NextFetch = Restarts    ? Last.Memory + 1
              : RightPath ? Last.Decode
                          : Last.Execute;
  FetchDelay = S.Interrupted ? Stall::Interrupt
               : Restarts    ? Stall::Refetch
                             : Stall::Jump;
  Redirected = !Restarts;
}

bool PipelineModel::observe(const Step &S) {
  Timing T;
  T.Fetch = NextFetch;
  T.Decode = std::max(T.Fetch + 1, Last.Execute);
  bool Refetched = waitForStores(T, S.Before.Pc);
  T.Execute = std::max(T.Decode + 1, Last.Memory);
  T.Lost[unsigned(Refetched ? Stall::Refetch : FetchDelay)] =
      T.Execute - Last.Memory;
  waitForOperands(T, *S.Effects);
  T.Lost[unsigned(Stall::Divider)] = CyclesPerDivision * countDivisions(S);
  T.Memory = T.Execute + 1 + T.Lost[unsigned(Stall::Divider)];

  bool Loads = S.Memory && !S.Memory->IsStore;
  // The bit that `ll` sets does not wait for its load.
  for (RegisterSet Left = S.Effects->Writes & ~setOf(reg::Linked); Left;
       Left &= Left - 1)
    Ready[llvm::countr_zero(Left)] = T.Memory + Loads;
  if (S.Memory && S.Memory->IsStore)
    Stores = {Stores[1],
              Stores[2],
              {T.Memory, S.Memory->Address / 4,
               (S.Memory->Address + S.Memory->Bytes - 1) / 4}};
  for (auto [Total, Lost] : llvm::zip(Totals, T.Lost))
    Total += Lost;
  Started = true;
  Last = T;
  planNextFetch(S, Refetched);
  return true;
}

} // namespace cpu0::sim
