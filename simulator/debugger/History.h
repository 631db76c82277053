//===-- History.h - Undoing and redoing instructions ------------*- C++ -*-===//
//
// Each step records the old value of every word that it changes. To undo the
// step, the words are swapped with those records, and to redo it they are
// swapped again. Redoing runs nothing, so input is not read twice, nor output
// written twice.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_SIMULATOR_DEBUGGER_HISTORY_H
#define CPU0_SIMULATOR_DEBUGGER_HISTORY_H

#include "simulator/Machine.h"
#include <deque>

namespace cpu0::sim {

class History {
public:
  /// Eight bytes each; an instruction makes four or five.
  static constexpr size_t DefaultCapacity = 24 << 20;

  explicit History(Machine &M, size_t Capacity = DefaultCapacity);
  ~History();

  /// Redoes an instruction, or else runs one. The machine must not be stopped.
  void forward();
  /// False at the start of what is remembered.
  bool backward();
  /// Call after changing the machine by hand: what followed no longer holds.
  void forgetFuture();

private:
  struct Record {
    /// A word's address in memory, or InProcessor plus its index there. The
    /// first record of a step has StartsStep too.
    uint32_t Place;
    uint32_t Value;
  };
  enum : uint32_t { InProcessor = 1u << 31, StartsStep = 1 };

  void record();
  void swap(Record &R);

  Machine &M;
  size_t Capacity;
  std::deque<Record> Records;
  /// How many of the records are in the past.
  size_t Position = 0;
  bool Recording = false;
  /// How the machine was stopped, if it was, at the end of the records.
  Stop Ending;
};

} // namespace cpu0::sim

#endif
