//===-- Unwinder.h - The chain of calls that led here -----------*- C++ -*-===//
//
// The unwinder reads a function's instructions, not its CFI, to learn where the
// caller's registers are. So it works on assembly and on early chapters' code,
// at any instruction, and when the CFI is the very thing that is wrong.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_SIMULATOR_UNWINDER_H
#define CPU0_SIMULATOR_UNWINDER_H

#include "simulator/Symbols.h"
#include "llvm/ADT/DenseMap.h"

namespace cpu0::sim {

struct Frame {
  /// The instruction that is running: in an outer frame, the call.
  uint32_t Pc;
  /// Where this frame goes on: Pc, or in an outer frame the return address.
  uint32_t Resume;
  /// In an outer frame, only the saved registers are known.
  std::array<std::optional<uint32_t>, 16> Registers;
};

class Unwinder {
public:
  Unwinder(Machine &M, Symbols &Names);
  ~Unwinder();

  /// From the innermost frame out to main's, at most \p Limit of them.
  std::vector<Frame> backtrace(size_t Limit = SIZE_MAX);
  Frame innermost() const;
  std::optional<Frame> callerOf(const Frame &Callee);

  /// What is known at one instruction, in terms of the function's entry.
  struct Knowledge;

private:
  const Knowledge *knowledgeAt(const Frame &F);
  std::optional<uint32_t> callBefore(uint32_t ReturnAddress);

  Machine &M;
  Symbols &Names;
  llvm::DenseMap<std::pair<uint32_t, uint32_t>, std::unique_ptr<Knowledge>>
      Known;
};

} // namespace cpu0::sim

#endif
