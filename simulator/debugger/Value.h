//===-- Value.h - The program's values and their types ----------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_DEBUGGER_VALUE_H
#define CPU0_SIMULATOR_DEBUGGER_VALUE_H

#include "simulator/Symbols.h"
#include "llvm/DebugInfo/DWARF/DWARFDie.h"

namespace cpu0::sim {

/// A type of the program's, or by default a plain int.
class Type {
public:
  enum Kind {
    Integer,
    Character,
    Boolean,
    Enumeration,
    Floating,
    Pointer,
    Array,
    Record,
    Function
  };

  Type() = default;
  /// The type of a variable, of a member, or of what a function returns.
  static Type of(llvm::DWARFDie Owner);
  static Type integer(unsigned Size);

  Kind kind() const;
  uint64_t size() const;
  bool isSigned() const;
  bool isScalar() const { return kind() <= Pointer; }
  bool isReference() const;
  /// What an array holds or a pointer points at.
  Type element() const;
  /// How many elements an array has.
  uint64_t count() const;
  Type pointerTo() const;
  llvm::DWARFDie die() const { return Die; }

private:
  llvm::DWARFDie dimension(unsigned Index) const;

  llvm::DWARFDie Die;
  /// How many of an array's dimensions are indexed already.
  unsigned Indexed = 0;
  /// How often & has been applied.
  unsigned Pointers = 0;
  unsigned PlainSize = 4;
};

/// It is in memory, or has bytes of its own, or else is optimised out.
struct Value {
  Type Of;
  std::optional<uint32_t> Address;
  /// In the guest's byte order.
  llvm::SmallVector<uint8_t, 8> Bytes;
  /// The register that the bytes are a copy of.
  std::optional<unsigned> Register;

  static Value number(const Memory &RAM, uint64_t Bits,
                      Type Of = Type::integer(8));
  /// What lies \p Offset bytes into this.
  Value part(Type PartType, uint64_t Offset) const;
  /// A scalar's bits, extended as its type says, or an array's address.
  llvm::Expected<int64_t> toNumber(const Memory &RAM) const;
  /// Each data member and base class, with its name.
  std::vector<std::pair<llvm::StringRef, Value>>
  members(const Memory &RAM) const;
};

/// As GDB prints it. \p Format is one of its letters x, d, u, t, o and c, or 0.
std::string toText(const Value &V, const Memory &RAM, Symbols &Names,
                   char Format = 0);
/// The C string at \p Address, in quotes. \p Length gets its bytes, less the 0.
std::string quoteString(const Memory &RAM, uint32_t Address,
                        uint32_t *Length = nullptr);

} // namespace cpu0::sim

#endif
