//===-- HostState.h - Where the guest lives in x86-64 -----------*- C++ -*-===//
//
// x86-64 has 16 registers. One is its stack pointer, one counts instructions,
// and the other 14 hold $1 to $lr all the time. None is left for a base
// address, so all that host code touches lies at fixed addresses below 2 GiB,
// under the guest's memory and out of its reach.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_SIMULATOR_TRANSLATOR_HOSTSTATE_H
#define CPU0_SIMULATOR_TRANSLATOR_HOSTSTATE_H

#include "simulator/Machine.h"
#include <asmjit/x86.h>

namespace cpu0::sim::host {

namespace x86 = asmjit::x86;

/// What host code keeps in memory.
struct Context {
  /// Those that have a host register are here only while no host code runs.
  uint32_t Registers[reg::Count];
  /// The bits N and Z of $sw, which are clear in Registers.
  uint8_t N, Z;
  uint32_t Zero = 0, ThirtyOne = 31; // Where an immediate is not allowed.
  uint32_t CodeWords;                // The index of an entry that is always 0.
  int64_t Fuel;
  Mix Counts;
  /// The host address that is about to be jumped to, and the one stopped at.
  uint64_t Destination, StoppedAt;
  uint64_t CallersStack;
};

/// A run of host code is at most this long, which bounds its calls' depth.
constexpr uint64_t MaxFuel = 1 << 20;

/// For each guest word, the host address of the block that starts there, or 0.
constexpr uintptr_t Entries =
    Memory::PinnedCodeMarks - Memory::CodeLimit - Memory::PageSize;
constexpr size_t CodeSize = 64 << 20;
constexpr uintptr_t Code = Entries - CodeSize;
/// Two words for each guest call, and room for a signal handler.
constexpr size_t StackSize = 16 * MaxFuel + (1 << 20);
constexpr uintptr_t StackTop = Code - Memory::PageSize;
constexpr uintptr_t ContextAddress = StackTop - StackSize;

inline Context &context() {
  return *reinterpret_cast<Context *>(ContextAddress);
}

inline uint32_t &entryOf(uint32_t Address) {
  return reinterpret_cast<uint32_t *>(Entries)[Address / 4];
}

/// The operand for a member of context().
template <typename T> x86::Mem at(const T &Member) {
  return x86::ptr(reinterpret_cast<uintptr_t>(&Member), sizeof(T));
}

/// How many more instructions may run.
constexpr x86::Gp Fuel = x86::r15;

constexpr bool hasHostRegister(unsigned R) { return R >= 1 && R <= reg::LR; }

inline x86::Gp hostRegister(unsigned R) {
  using namespace x86;
  // Seven need no prefix byte, and go to those that are allocated first.
  constexpr Gp Table[] = {r8d, ebx, ebp,  esi,  edi,  ecx,  edx,
                          eax, r9d, r10d, r11d, r12d, r13d, r14d};
  return Table[R - 1];
}

/// A host register for a moment's use. The host pushes and pops for next to
/// nothing, and leaves its flags alone. Nothing may give up meanwhile.
class Borrowed : public x86::Gp {
public:
  Borrowed(x86::Assembler &Asm, x86::Gp Register) : Gp(Register), Asm(Asm) {
    Asm.push(r64());
  }
  /// One that holds none of the guest registers \p InUse.
  Borrowed(x86::Assembler &Asm, RegisterSet InUse)
      : Borrowed(Asm, hostRegister(9 + llvm::countr_one(InUse >> 9))) {}
  Borrowed(const Borrowed &) = delete;
  ~Borrowed() { Asm.pop(r64()); }

private:
  x86::Assembler &Asm;
};

} // namespace cpu0::sim::host

#endif
