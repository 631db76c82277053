//===-- Architecture.h - What the linker asks of a machine ------*- C++ -*-===//
//
// To port the linker, describe the machine in a file like ArchSparc.cpp and add
// it to findArchitecture(). Everything past the relocation table is optional.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_LINKER_ARCHITECTURE_H
#define CPU0_LINKER_ARCHITECTURE_H

#include "linker/Relocation.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include <array>

namespace cpu0::linker {

struct Context;
struct ElfFile;
struct InputFile;
struct InputSection;
struct Relocation;

using Instructions = llvm::SmallVector<uint32_t, 10>;

class Architecture {
public:
  Architecture(llvm::StringRef Name, uint32_t PageSize,
               llvm::ArrayRef<RelocationKind> Kinds);

  llvm::StringRef Name;
  uint32_t PageSize;

  /// The relocations that the linker makes itself, for GOT slots and for the
  /// loader. One that is null is a feature that the port lacks.
  const RelocationKind *AddressSlot = nullptr, *CallSlot = nullptr,
                       *Relative = nullptr, *Copy = nullptr, *Module = nullptr,
                       *ModuleOffset = nullptr, *ThreadOffset = nullptr;

  /// Returns null for a number that is not in the table.
  const RelocationKind *findKind(uint32_t Type) const {
    return Type < ByType.size() ? ByType[Type] : nullptr;
  }

  /// The triple by which LLVM finds the disassembler.
  virtual llvm::StringRef triple(llvm::endianness Endian) const = 0;

  /// Checks that an object can join the link, and adds its ELF flags to it.
  virtual void admit(Context &Ctx, const InputFile &File,
                     const ElfFile &Elf) const = 0;

  /// Fills in the addends of REL relocations, which lie in the fields.
  virtual void readAddends(Context &Ctx, const InputSection &Section,
                           llvm::MutableArrayRef<Relocation> All) const;

  /// Rewrites a relocation against `_gp_disp`, whose address is GP's.
  virtual void adaptToGpDisp(Relocation &R) const {}

  /// Whether a relocation patches a call that may go through a PLT entry or a
  /// thunk. If so, returns the addend with which it reaches its very symbol.
  virtual std::optional<int32_t> callAddend(const RelocationKind &Kind,
                                            uint32_t Instruction) const {
    return std::nullopt;
  }

  /// Code at \p Address that reaches any \p Target.
  virtual Instructions thunk(uint32_t Address, uint32_t Target) const {
    return {};
  }

  /// Code at \p Address that jumps to the address held at \p Slot. At the
  /// offset LazyStub it asks the loader to fill the slot, and starts again.
  virtual Instructions pltEntry(uint32_t Address, uint32_t Slot) const {
    return {};
  }
  uint32_t LazyStub = 0;

protected:
  ~Architecture() = default;

private:
  std::array<const RelocationKind *, 256> ByType = {};
};

const Architecture &cpu0Architecture();
const Architecture &sparcArchitecture();

/// Fails, in words for the user, for an e_machine that has no port.
llvm::Expected<const Architecture &> findArchitecture(unsigned Machine);

} // namespace cpu0::linker

#endif
