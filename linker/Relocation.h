//===-- Relocation.h - What a relocation means ------------------*- C++ -*-===//
//
// A relocation is a formula over a few addresses, and a field of an instruction
// or of data that takes the result. An architecture is little more than a table
// of these. The linker, the dynamic loader and the object loader differ only in
// where the addresses come from: all of them call relocate().
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_LINKER_RELOCATION_H
#define CPU0_LINKER_RELOCATION_H

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/Error.h"

namespace cpu0::linker {

/// The letters of the formulas. All are addresses in the running program, never
/// in the memory of the tool that patches it.
struct Operands {
  uint32_t S = 0;    ///< The symbol.
  int32_t A = 0;     ///< The addend.
  uint32_t P = 0;    ///< The place that is patched.
  uint32_t GP = 0;   ///< The global pointer.
  uint32_t Slot = 0; ///< The symbol's slot in the global offset table.
  uint32_t B = 0;    ///< The base at which the module is loaded.
  uint32_t TLS = 0;  ///< The thread-local block that holds the symbol.
  uint32_t TP = 0;   ///< The thread pointer: the executable's block.
};

enum class Formula : uint8_t {
  None,
  Absolute,     // S + A
  PcRelative,   // S + A - P
  GpRelative,   // S + A - GP
  BaseRelative, // B + A
  Module,       // TLS - TP
  ModuleOffset, // S + A - TLS
  ThreadOffset, // S + A - TP
  // The rest are Slot - GP, and differ in what the slot holds.
  AddressSlot,      // Absolute
  CallSlot,         // Absolute, which the loader may fill at the first call
  ThreadOffsetSlot, // ThreadOffset
  VariableSlots,    // Module, then ModuleOffset
  ModuleSlots,      // Module, then 0
};

inline bool usesSlot(Formula F) { return F >= Formula::AddressSlot; }

/// The low bits of a byte, half word or word.
struct Field {
  enum Range : uint8_t {
    Wraps,  ///< A part of a value, or all 32 bits: anything fits.
    Signed, ///< An offset.
    Either, ///< Data, which may be signed or unsigned.
  };

  uint8_t Bytes = 0;
  uint8_t Bits = 0;
  Range Check = Wraps;
  uint8_t Shift = 0;  ///< How many of the value's low bits are dropped.
  uint16_t Carry = 0; ///< Added first, to make up for a signed lower half.
};

struct RelocationKind {
  uint32_t Type;
  const char *Name;
  Formula Value;
  Field Place;
};

uint32_t evaluate(Formula F, const Operands &O);

/// The formula in letters and then in numbers: "S + A = 0x100 + 4 = 0x104".
std::string spell(Formula F, const Operands &O);

bool fits(Field F, uint32_t Value);

/// The part of a value that goes into a field.
uint32_t bitsFor(Field F, uint32_t Value);

/// Reads the bytes that hold a field, the bits around it included.
uint32_t readUnit(Field F, const uint8_t *Place, llvm::endianness Endian);

/// Computes a relocation and patches the bytes at \p Place, which the program
/// will see at the address O.P. Fails if the value does not fit.
llvm::Error relocate(const RelocationKind &Kind, const Operands &O,
                     uint8_t *Place, llvm::endianness Endian);

/// "0x1f", as every message writes an address.
std::string hex(uint64_t Value);

} // namespace cpu0::linker

#endif
