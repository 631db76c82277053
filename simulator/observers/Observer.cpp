//===-- Observer.cpp - Watching each instruction --------------------------===//

#include "simulator/observers/Observer.h"

namespace cpu0::sim {

const Step *Watcher::step() {
  uint32_t Pc = M.State.Pc;
  if (!M.canExecute(Pc)) {
    M.step();
    return nullptr;
  }
  uint32_t Word = M.RAM.peekNumber(Pc);
  Known &K = Cache[Pc / 4 % CacheSize];
  if (K.Address != Pc || K.Word != Word)
    K = {Pc, Word, M.fetch(Pc), summarize(M.fetch(Pc), Pc)};

  Last.Before = M.State;
  uint64_t Interrupts = M.Interrupts;
  M.step();
  if (M.State.Instructions == Last.Before.Instructions)
    return nullptr;

  Last.Word = Word;
  Last.I = K.I;
  Last.Effects = &K.Effects;
  Last.Interrupted = M.Interrupts != Interrupts;
  Last.Next = Last.Interrupted ? M.State.Registers[reg::EPC] : M.State.Pc;
  Last.Memory.reset();
  const uint32_t *Registers = Last.Before.Registers;
  const std::optional<Summary::Access> &A = K.Effects.Memory;
  if (A && (K.I.Op != Opcode::SC || Registers[reg::Linked]))
    Last.Memory = {A->IsStore, A->Bytes, A->Address.evaluate(Registers),
                   A->Stored.evaluate(Registers) & ~0u >> (32 - 8 * A->Bytes)};
  return &Last;
}

void runObserved(Machine &M, llvm::ArrayRef<Observer *> Observers) {
  Watcher Steps(M);
  for (bool GoOn = true; GoOn && !M.Stopped;)
    if (const Step *S = Steps.step())
      for (Observer *O : Observers)
        GoOn &= O->observe(*S);
}

} // namespace cpu0::sim
