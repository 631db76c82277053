//===-- Value.cpp - The program's values and their types ------------------===//

#include "simulator/debugger/Value.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/DebugInfo/DWARF/DWARFFormValue.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::dwarf;

namespace cpu0::sim {

/// These also bound the work that damaged debug information can cause.
static constexpr unsigned MaxElements = 200, MaxDepth = 20;

static uint64_t attribute(DWARFDie Die, Attribute Name, uint64_t Default = 0) {
  return Die ? toUnsigned(Die.find(Name), Default) : Default;
}

Type Type::of(DWARFDie Owner) {
  Type T;
  T.Die = Owner;
  for (unsigned Depth = 0; T.Die && Depth < MaxDepth; ++Depth) {
    std::optional<DWARFFormValue> Next = T.Die.findRecursively(DW_AT_type);
    T.Die = Next ? T.Die.getAttributeValueAsReferencedDie(*Next) : DWARFDie();
    if (!T.Die ||
        !is_contained({DW_TAG_typedef, DW_TAG_const_type, DW_TAG_volatile_type,
                       DW_TAG_restrict_type, DW_TAG_atomic_type},
                      T.Die.getTag()))
      break;
  }
  return T;
}

Type Type::integer(unsigned Size) {
  Type T;
  T.PlainSize = Size;
  return T;
}

bool Type::isReference() const {
  return !Pointers && Die &&
         (Die.getTag() == DW_TAG_reference_type ||
          Die.getTag() == DW_TAG_rvalue_reference_type);
}

Type::Kind Type::kind() const {
  if (Pointers || isReference())
    return Pointer;
  switch (Die ? Die.getTag() : DW_TAG_null) {
  case DW_TAG_pointer_type:
    return Pointer;
  case DW_TAG_array_type:
    return Array;
  case DW_TAG_structure_type:
  case DW_TAG_class_type:
  case DW_TAG_union_type:
    return Record;
  case DW_TAG_enumeration_type:
    return Enumeration;
  case DW_TAG_subroutine_type:
    return Function;
  default:
    break;
  }
  uint64_t Encoding = attribute(Die, DW_AT_encoding);
  if (Encoding == DW_ATE_signed_char || Encoding == DW_ATE_unsigned_char)
    return Character;
  return Encoding == DW_ATE_float     ? Floating
         : Encoding == DW_ATE_boolean ? Boolean
                                      : Integer;
}

bool Type::isSigned() const {
  if (kind() == Pointer)
    return false;
  uint64_t Encoding = attribute(kind() == Enumeration ? of(Die).Die : Die,
                                DW_AT_encoding, DW_ATE_signed);
  return Encoding == DW_ATE_signed || Encoding == DW_ATE_signed_char;
}

uint64_t Type::size() const {
  uint64_t Elements = 1;
  Type T = *this;
  for (unsigned Depth = 0; T.kind() == Array && Depth < MaxDepth; ++Depth) {
    Elements *= T.count();
    T = T.element();
  }
  return Elements * (T.kind() == Pointer
                         ? 4
                         : attribute(T.Die, DW_AT_byte_size, T.PlainSize));
}

DWARFDie Type::dimension(unsigned Index) const {
  for (DWARFDie Child : Die.children())
    if (Child.getTag() == DW_TAG_subrange_type && Index-- == 0)
      return Child;
  return {};
}

uint64_t Type::count() const {
  return attribute(dimension(Indexed), DW_AT_count);
}

Type Type::element() const {
  Type T = *this;
  if (Pointers)
    --T.Pointers;
  else if (kind() == Array && dimension(Indexed + 1))
    ++T.Indexed;
  else
    T = kind() == Array || kind() == Pointer ? of(Die) : Type();
  return T;
}

Type Type::pointerTo() const {
  Type T = *this;
  ++T.Pointers;
  return T;
}

Value Value::number(const Memory &RAM, uint64_t Bits, Type Of) {
  Value V{Of};
  for (uint64_t I = 0; I < std::min<uint64_t>(Of.size(), 8); ++I)
    V.Bytes.push_back(Bits >> 8 * I);
  if (RAM.order() == endianness::big)
    std::reverse(V.Bytes.begin(), V.Bytes.end());
  return V;
}

Value Value::part(Type PartType, uint64_t Offset) const {
  Value V{PartType};
  if (Address)
    V.Address = *Address + Offset;
  else if (Offset < Bytes.size())
    append_range(V.Bytes, drop_begin(Bytes, Offset));
  return V;
}

Expected<int64_t> Value::toNumber(const Memory &RAM) const {
  if (Address && (Of.kind() == Type::Array || Of.kind() == Type::Function))
    return *Address;
  uint64_t Size = Of.size();
  if (!Of.isScalar() || !Size || Size > 8)
    return createStringError("That is not a number or a pointer.");
  if (!Address && Bytes.size() < Size)
    return createStringError("<optimized out>");
  if (Address && !RAM.allows(*Address, Size, Memory::Readable))
    return createStringError(
        formatv("Cannot access memory at address {0:x}", *Address));
  const uint8_t *First = Address ? RAM.data() + *Address : Bytes.data();
  uint64_t Bits = 0;
  for (uint64_t I = 0; I < Size; ++I)
    Bits = Bits << 8 | First[RAM.order() == endianness::big ? I : Size - 1 - I];
  return Of.isSigned() ? SignExtend64(Bits, 8 * Size) : Bits;
}

static Value bitField(const Value &Whole, DWARFDie Member, const Memory &RAM) {
  Type T = Type::of(Member);
  uint64_t Unit = 8 * T.size(), Width = attribute(Member, DW_AT_bit_size);
  if (!Width || Width > Unit || Unit > 64)
    return {T};
  // Where the field's unit is, and how many bits lie above the field there.
  uint64_t Offset = attribute(Member, DW_AT_data_member_location);
  uint64_t Above = attribute(Member, DW_AT_bit_offset);
  if (Member.find(DW_AT_data_bit_offset)) {
    uint64_t Start = attribute(Member, DW_AT_data_bit_offset);
    Offset = Start / Unit * T.size();
    Above = RAM.order() == endianness::big ? Start % Unit
                                           : Unit - Start % Unit - Width;
  }
  auto Bits = expectedToOptional(Whole.part(T, Offset).toNumber(RAM));
  if (!Bits || Above > Unit - Width)
    return {T};
  uint64_t Field = uint64_t(*Bits) >> (Unit - Above - Width) &
                   maskTrailingOnes<uint64_t>(Width);
  return Value::number(RAM, T.isSigned() ? SignExtend64(Field, Width) : Field,
                       T);
}

std::vector<std::pair<StringRef, Value>>
Value::members(const Memory &RAM) const {
  std::vector<std::pair<StringRef, Value>> Result;
  if (Of.kind() != Type::Record)
    return Result;
  for (DWARFDie Member : Of.die().children()) {
    if (!is_contained({DW_TAG_member, DW_TAG_inheritance}, Member.getTag()) ||
        Member.find({DW_AT_declaration, DW_AT_virtuality}))
      continue;
    Result.emplace_back(
        Member.getShortName(),
        Member.find(DW_AT_bit_size)
            ? bitField(*this, Member, RAM)
            : part(Type::of(Member),
                   attribute(Member, DW_AT_data_member_location)));
  }
  return Result;
}

static std::string quote(StringRef Text, char Mark) {
  std::string Result;
  raw_string_ostream(Result).write_escaped(Text);
  return Mark + Result + Mark;
}

std::string quoteString(const Memory &RAM, uint32_t Address, uint32_t *Length) {
  std::string Text;
  while (Text.size() < MaxElements &&
         RAM.allows(Address + Text.size(), 1, Memory::Readable) &&
         RAM.data()[Address + Text.size()])
    Text += RAM.data()[Address + Text.size()];
  if (Length)
    *Length = Text.size();
  return quote(Text, '"') + (Text.size() == MaxElements ? "..." : "");
}

namespace {

struct Printer {
  const Memory &RAM;
  Symbols &Names;
  char Format;
  unsigned Room = 10 * MaxElements;

  std::string pointer(Type T, uint32_t Address) {
    std::string Text = formatv("{0:x}", Address), Name = Names.nameOf(Address);
    if (Address && !Name.empty())
      Text += " <" + Name + ">";
    if (T.element().kind() == Type::Character &&
        RAM.allows(Address, 1, Memory::Readable))
      Text += " " + quoteString(RAM, Address);
    return Text;
  }

  std::string formatted(int64_t Number, unsigned Size) {
    APInt Bits = APInt(64, Number).trunc(8 * Size);
    if (Format == 'c')
      return itostr(int8_t(Number)) + " " + quote(std::string(1, Number), '\'');
    unsigned Radix = Format == 'x'   ? 16
                     : Format == 'o' ? 8
                     : Format == 't' ? 2
                                     : 10;
    return toString(Bits, Radix, /*Signed=*/Format == 'd',
                    /*formatAsCLiteral=*/Format != 't', /*UpperCase=*/false);
  }

  std::string scalar(Type T, int64_t Number) {
    if (Format)
      return formatted(Number, T.size());
    switch (T.kind()) {
    case Type::Pointer:
      return pointer(T, Number);
    case Type::Boolean:
      return Number ? "true" : "false";
    case Type::Character:
      return itostr(Number) + " " + quote(std::string(1, Number), '\'');
    case Type::Floating:
      return T.size() == 4
                 ? formatv("{0}",
                           format("%.9g", bit_cast<float>(uint32_t(Number))))
                       .str()
                 : formatv("{0}", format("%.17g", bit_cast<double>(Number)))
                       .str();
    case Type::Enumeration:
      for (DWARFDie Item : T.die().children())
        if (auto Given = Item.find(DW_AT_const_value);
            Given && int64_t(Given->getRawUValue()) == Number)
          return StringRef(Item.getShortName()).str();
      [[fallthrough]];
    default:
      return T.isSigned() ? itostr(Number) : utostr(Number);
    }
  }

  std::string array(const Value &V, unsigned Depth) {
    Type Element = V.Of.element();
    uint64_t Count = V.Of.count(),
             Shown = std::min<uint64_t>(Count, MaxElements);
    if (!Count && V.Address) // Its length is not a constant.
      return pointer(Element.pointerTo(), *V.Address);
    StringRef More = Shown < Count ? "..." : "";
    if (Element.kind() == Type::Character && !Format && V.Address &&
        RAM.allows(*V.Address, Shown, Memory::Readable))
      return quote(toStringRef({RAM.data() + *V.Address, size_t(Shown)})
                       .rtrim('\0'),
                   '"') +
             More.str();
    SmallVector<std::string> Items;
    for (uint64_t I = 0; I < Shown && Room; ++I)
      Items.push_back(print(V.part(Element, I * Element.size()), Depth + 1));
    return "{" + join(Items, ", ") + (Items.size() < Count ? "...}" : "}");
  }

  std::string print(const Value &V, unsigned Depth) {
    if (Depth > MaxDepth || !Room)
      return "...";
    --Room;
    if (!V.Address && V.Bytes.empty())
      return "<optimized out>";
    if (V.Of.kind() == Type::Array)
      return array(V, Depth);
    if (V.Of.kind() == Type::Record) {
      SmallVector<std::string> Items;
      for (const auto &[Name, Member] : V.members(RAM))
        Items.push_back((Name.empty() ? "" : Name.str() + " = ") +
                        print(Member, Depth + 1));
      return "{" + join(Items, ", ") + "}";
    }
    Expected<int64_t> Number = V.toNumber(RAM);
    if (!Number)
      return V.Address ? "<error: " + toString(Number.takeError()) + ">"
                       : toString(Number.takeError());
    if (V.Of.kind() == Type::Function)
      return pointer(V.Of, *Number);
    return scalar(V.Of, *Number);
  }
};

} // namespace

std::string toText(const Value &V, const Memory &RAM, Symbols &Names,
                   char Format) {
  return Printer{RAM, Names, Format}.print(V, 0);
}

} // namespace cpu0::sim
