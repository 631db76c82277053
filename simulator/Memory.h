//===-- Memory.h - The guest's address space --------------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_MEMORY_H
#define CPU0_SIMULATOR_MEMORY_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Endian.h"
#include <memory>

namespace cpu0::sim {

/// Zeroed host memory that costs nothing until it is touched.
class Mapping {
public:
  Mapping() = default;
  /// Running out of address space is fatal.
  explicit Mapping(size_t Size);
  /// Claims exactly these addresses, inaccessible for now, or gives nothing.
  static Mapping reserve(uintptr_t Address, size_t Size);

  explicit operator bool() const { return bool(Bytes); }
  uint8_t *data() const { return Bytes.get(); }

private:
  struct Unmap {
    size_t Size;
    void operator()(uint8_t *Bytes) const;
  };
  std::unique_ptr<uint8_t, Unmap> Bytes{nullptr, Unmap{0}};
};

/// Sets the host's PROT_ flags on whole pages. Failure is fatal.
void protectHost(void *Start, size_t Size, int Protection);

/// RAM from address 0, with permissions for each page.
class Memory {
public:
  enum Permission : uint8_t { Readable = 1, Writable = 2, Executable = 4 };
  static constexpr uint32_t PageSize = 4096;
  /// A negative address halts, and the ports lie there.
  static constexpr uint32_t MaxSize = 1u << 31;
  /// Code lies below this, which bounds the tables kept for it.
  static constexpr uint32_t CodeLimit = 256 << 20;

  /// Host code reaches guest address X as [X + PinnedBase], a displacement that
  /// needs no register. All else that a register and an offset can add up to is
  /// inaccessible.
  static constexpr uintptr_t PinnedBase = 0x70000000;
  static constexpr uintptr_t Margin = 0x10000;
  static constexpr uintptr_t PinnedCodeMarks = PinnedBase - Margin - CodeLimit;

  Memory(uint32_t Size, llvm::endianness Order);

  uint32_t size() const { return Size; }
  llvm::endianness order() const { return Order; }
  uint8_t *data() const { return Bytes; }

  /// Adds permissions to each page that the range touches.
  void permit(uint32_t Address, uint32_t Length, unsigned Permissions);
  unsigned permissions(uint32_t Address) const {
    return Pages.data()[Address / PageSize];
  }
  const uint8_t *pageTable() const { return Pages.data(); }
  bool allows(uint32_t Address, uint32_t Length, Permission Wanted) const;
  bool hasWritableCode() const { return WritableCode; }

  /// These ignore permissions. The range must lie below size().
  void peek(uint32_t Address, llvm::MutableArrayRef<uint8_t> Into) const;
  void poke(uint32_t Address, llvm::ArrayRef<uint8_t> From);
  /// Reads a number of 1, 2 or 4 bytes.
  uint32_t peekNumber(uint32_t Address, unsigned Length = 4) const;
  void pokeWord(uint32_t Address, uint32_t Value);

  /// A byte for each byte of code, not zero where a decoded copy is kept.
  uint8_t *codeMarks() const { return CodeMarks; }

  /// Only one Memory of a process can lie at PinnedBase.
  bool isPinned() const { return uintptr_t(Bytes) == PinnedBase; }
  /// From now on the host's hardware checks the guest's permissions too.
  void mirrorPermissions();

private:
  void mirror(uint32_t Address, uint32_t Length) const;
  template <typename Action>
  void unlocked(uint32_t Address, uint32_t Length, Permission Wanted,
                Action Access) const;

  uint32_t Size;
  llvm::endianness Order;
  Mapping Space, Pages;
  uint8_t *Bytes, *CodeMarks;
  bool WritableCode = false, Mirrored = false;
};

} // namespace cpu0::sim

#endif
