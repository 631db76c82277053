//===-- History.cpp - Undoing and redoing instructions --------------------===//

#include "simulator/debugger/History.h"

namespace cpu0::sim {

using ProcessorWords = std::array<uint32_t, sizeof(Processor) / 4>;

History::History(Machine &M, size_t Capacity) : M(M), Capacity(Capacity) {
  M.BeforeWrite = [this](uint32_t Address, uint32_t Length) {
    if (!Recording)
      return;
    for (uint32_t Word = Address & ~3u; Word < Address + Length; Word += 4)
      Records.push_back({Word, this->M.RAM.peekNumber(Word)});
  };
}

History::~History() { M.BeforeWrite = nullptr; }

void History::record() {
  auto Before = llvm::bit_cast<ProcessorWords>(M.State);
  Recording = true;
  M.step();
  Recording = false;
  auto After = llvm::bit_cast<ProcessorWords>(M.State);
  for (uint32_t I = 0; I < Before.size(); ++I)
    if (Before[I] != After[I])
      Records.push_back({InProcessor + 4 * I, Before[I]});

  if (Position < Records.size())
    Records[Position].Place |= StartsStep;
  while (Records.size() > Capacity ||
         (!Records.empty() && !(Records.front().Place & StartsStep)))
    Records.pop_front();
  Position = Records.size();
  Ending = M.Stopped;
}

void History::swap(Record &R) {
  uint32_t Place = R.Place & ~StartsStep;
  if (Place & InProcessor) {
    auto Words = llvm::bit_cast<ProcessorWords>(M.State);
    std::swap(Words[(Place - InProcessor) / 4], R.Value);
    std::memcpy(static_cast<void *>(&M.State), &Words, sizeof(Words));
    return;
  }
  uint8_t Bytes[4];
  llvm::support::endian::write32(Bytes, R.Value, M.RAM.order());
  R.Value = M.RAM.peekNumber(Place);
  M.write(Place, Bytes);
}

void History::forward() {
  if (Position == Records.size())
    return record();
  do
    swap(Records[Position++]);
  while (Position < Records.size() && !(Records[Position].Place & StartsStep));
  // A fault changed nothing, and happens again when its instruction is tried.
  if (Position == Records.size() && Ending.Reason != Stop::Faulted)
    M.Stopped = Ending;
}

bool History::backward() {
  if (!Position)
    return false;
  do
    swap(Records[--Position]);
  while (!(Records[Position].Place & StartsStep));
  M.Stopped = {};
  return true;
}

void History::forgetFuture() {
  Records.resize(Position);
  Ending = {};
  if (M.Stopped.Reason == Stop::Faulted)
    M.Stopped = {};
}

} // namespace cpu0::sim
