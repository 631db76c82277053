//===-- ArchSparc.cpp - 32-bit SPARC: a port in one page ------------------===//
//
// SPARC is big-endian, and its instructions are one word each. An address is
// built by `sethi`, which sets a register's upper 22 bits, and an `or`, load or
// store, whose signed 13-bit immediate adds the lower 10: too few to reach its
// sign bit, so no carry is needed. Branches and calls count words from their
// own address, and a call's 30 bits reach all of memory, so there are no
// thunks.
//
// This port links statically. Compilers for Linux make position-independent
// code unless told otherwise, so it has that code's relocations too.
//
//===----------------------------------------------------------------------===//

#include "linker/Context.h"

using namespace llvm;

namespace cpu0::linker {
namespace {

constexpr Field Byte{1, 8, Field::Either};
constexpr Field Half{2, 16, Field::Either};
constexpr Field Word{4, 32};
constexpr Field ByteOffset{1, 8, Field::Signed};
constexpr Field HalfOffset{2, 16, Field::Signed};
constexpr Field Upper22{4, 22, Field::Wraps, /*Shift=*/10};
constexpr Field Lower10{4, 10};
constexpr Field Immediate13{4, 13, Field::Signed};
constexpr Field Immediate22{4, 22, Field::Either};
constexpr Field wordOffset(uint8_t Bits) {
  return {4, Bits, Field::Signed, /*Shift=*/2};
}

#define KIND(Name, Value, Place)                                               \
  {ELF::R_SPARC_##Name, "R_SPARC_" #Name, Formula::Value, Place}
constexpr RelocationKind Kinds[] = {
    KIND(NONE, None, {}),
    KIND(8, Absolute, Byte),
    KIND(16, Absolute, Half),
    KIND(UA16, Absolute, Half),
    KIND(32, Absolute, Word),
    KIND(UA32, Absolute, Word),
    KIND(HI22, Absolute, Upper22),
    KIND(LO10, Absolute, Lower10),
    KIND(13, Absolute, Immediate13),
    KIND(22, Absolute, Immediate22),
    KIND(DISP8, PcRelative, ByteOffset),
    KIND(DISP16, PcRelative, HalfOffset),
    KIND(DISP32, PcRelative, Word),
    KIND(WDISP19, PcRelative, wordOffset(19)),
    KIND(WDISP22, PcRelative, wordOffset(22)),
    KIND(WDISP30, PcRelative, wordOffset(30)),
    KIND(WPLT30, PcRelative, wordOffset(30)),
    KIND(PC22, PcRelative, Upper22),
    KIND(PC10, PcRelative, Lower10),
    KIND(GOT22, AddressSlot, Upper22),
    KIND(GOT10, AddressSlot, Lower10),
    KIND(GOT13, AddressSlot, Immediate13),
};

class Sparc final : public Architecture {
public:
  Sparc() : Architecture("SPARC", /*PageSize=*/0x10000, Kinds) {
    AddressSlot = findKind(ELF::R_SPARC_32);
  }

  StringRef triple(endianness) const override { return "sparc"; }

  // One object with V9 instructions makes the whole program need them.
  void admit(Context &Ctx, const InputFile &,
             const ElfFile &Elf) const override {
    Ctx.Flags |= Elf.Flags;
    if (Elf.Machine == ELF::EM_SPARC32PLUS)
      Ctx.Machine = Elf.Machine;
  }
};

} // namespace

const Architecture &sparcArchitecture() {
  static const Sparc Instance;
  return Instance;
}

} // namespace cpu0::linker
