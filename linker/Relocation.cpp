//===-- Relocation.cpp - The one relocation routine -----------------------===//

#include "linker/Relocation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace cpu0::linker {

std::string hex(uint64_t Value) {
  return "0x" + utohexstr(Value, /*LowerCase=*/true);
}

uint32_t evaluate(Formula F, const Operands &O) {
  switch (F) {
  case Formula::None:
    return 0;
  case Formula::Absolute:
    return O.S + O.A;
  case Formula::PcRelative:
    return O.S + O.A - O.P;
  case Formula::GpRelative:
    return O.S + O.A - O.GP;
  case Formula::BaseRelative:
    return O.B + O.A;
  case Formula::Module:
    return O.TLS - O.TP;
  case Formula::ModuleOffset:
    return O.S + O.A - O.TLS;
  case Formula::ThreadOffset:
    return O.S + O.A - O.TP;
  default:
    return O.Slot - O.GP;
  }
}

std::string spell(Formula F, const Operands &O) {
  std::string Addend = O.A < 0 ? " - " + hex(-int64_t(O.A)) : " + " + hex(O.A);
  auto Minus = [&](StringRef Letter, uint32_t Origin) {
    return ("S + A - " + Letter + " = " + hex(O.S) + Addend + " - " +
            hex(Origin))
        .str();
  };
  uint32_t Value = evaluate(F, O);
  std::string Address = " = " + hex(Value);
  std::string Distance =
      int32_t(Value) < 0 ? " = -" + hex(uint32_t(-Value)) : Address;
  switch (F) {
  case Formula::None:
    return "nothing to compute";
  case Formula::Absolute:
    return "S + A = " + hex(O.S) + Addend + Address;
  case Formula::PcRelative:
    return Minus("P", O.P) + Distance;
  case Formula::GpRelative:
    return Minus("GP", O.GP) + Distance;
  case Formula::BaseRelative:
    return "B + A = " + hex(O.B) + Addend + Address;
  case Formula::Module:
    return "TLS - TP = " + hex(O.TLS) + " - " + hex(O.TP) + Distance;
  case Formula::ModuleOffset:
    return Minus("TLS", O.TLS) + Distance;
  case Formula::ThreadOffset:
    return Minus("TP", O.TP) + Distance;
  default:
    return "slot - GP = " + hex(O.Slot) + " - " + hex(O.GP) + Distance;
  }
}

/// The least and the greatest value of a field that is checked.
static std::pair<int64_t, int64_t> rangeOf(Field F) {
  unsigned Bits = F.Bits + F.Shift;
  return {minIntN(Bits),
          F.Check == Field::Signed ? maxIntN(Bits) : int64_t(maxUIntN(Bits))};
}

bool fits(Field F, uint32_t Value) {
  if (F.Check == Field::Wraps)
    return true;
  auto [Least, Greatest] = rangeOf(F);
  return Least <= int32_t(Value) && int32_t(Value) <= Greatest;
}

uint32_t bitsFor(Field F, uint32_t Value) {
  return (Value + F.Carry) >> F.Shift & maskTrailingOnes<uint32_t>(F.Bits);
}

uint32_t readUnit(Field F, const uint8_t *Place, endianness Endian) {
  if (F.Bytes == 4)
    return support::endian::read32(Place, Endian);
  if (F.Bytes == 2)
    return support::endian::read16(Place, Endian);
  return F.Bytes ? *Place : 0;
}

static void writeUnit(Field F, uint8_t *Place, uint32_t Unit,
                      endianness Endian) {
  if (F.Bytes == 4)
    support::endian::write32(Place, Unit, Endian);
  else if (F.Bytes == 2)
    support::endian::write16(Place, Unit, Endian);
  else if (F.Bytes)
    *Place = Unit;
}

Error relocate(const RelocationKind &Kind, const Operands &O, uint8_t *Place,
               endianness Endian) {
  Field F = Kind.Place;
  uint32_t Value = evaluate(Kind.Value, O);
  if (!fits(F, Value)) {
    auto [Least, Greatest] = rangeOf(F);
    return createStringError(
        formatv("is out of range: {0} is not in [{1}, {2}]", int32_t(Value),
                Least, Greatest));
  }
  if (F.Check != Field::Wraps && Value % (1U << F.Shift))
    return createStringError(
        formatv("is misaligned: {0} is not a multiple of {1}", int32_t(Value),
                1U << F.Shift));

  uint32_t Others =
      readUnit(F, Place, Endian) & maskTrailingZeros<uint32_t>(F.Bits);
  writeUnit(F, Place, Others | bitsFor(F, Value), Endian);
  return Error::success();
}

} // namespace cpu0::linker
