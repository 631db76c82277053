//===-- ArchCpu0.cpp - Linking for Cpu0 -----------------------------------===//
//
// Cpu0 runs in either byte order, and its instructions are one word each, with
// the immediate in the low 16 or 24 bits. An address is built in halves: `lui`
// sets the upper one, and `ori` the lower. A load, a store or `addiu` can take
// the lower half instead, but sign-extends it, so the upper one then carries.
// Branches count bytes from the next instruction: the assembler puts that -4
// into the addend. A call reaches 8 MiB either way, and further through a
// thunk.
//
//===----------------------------------------------------------------------===//

#include "backend/MCTargetDesc/Cpu0ELF.h"
#include "linker/Context.h"
#include "linker/Textbook.h"
#include "runtime/port/ports.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {
namespace {

constexpr Field Byte{1, 8, Field::Either};
constexpr Field Half{2, 16, Field::Either};
constexpr Field Word{4, 32};
constexpr Field Upper{4, 16, Field::Wraps, /*Shift=*/16};
constexpr Field UpperWithCarry{4, 16, Field::Wraps, /*Shift=*/16, 0x8000};
constexpr Field Lower{4, 16};
constexpr Field Offset16{4, 16, Field::Signed};
constexpr Field Offset24{4, 24, Field::Signed};

#define KIND(Name, Value, Place)                                               \
  {R_CPU0_##Name, "R_CPU0_" #Name, Formula::Value, Place}
constexpr RelocationKind Kinds[] = {
    KIND(NONE, None, {}),
    KIND(8, Absolute, Byte),
    KIND(16, Absolute, Half),
    KIND(32, Absolute, Word),
    KIND(HI16, Absolute, Upper),
    KIND(HA16, Absolute, UpperWithCarry),
    KIND(LO16, Absolute, Lower),
    KIND(PC16, PcRelative, Offset16),
    KIND(PC24, PcRelative, Offset24),
    KIND(PC32, PcRelative, Word),
    KIND(GPREL16, GpRelative, Offset16),
    KIND(GPREL32, GpRelative, Word),
    KIND(GOT16, AddressSlot, Offset16),
    KIND(GOT_HI16, AddressSlot, UpperWithCarry),
    KIND(GOT_LO16, AddressSlot, Lower),
    KIND(CALL16, CallSlot, Offset16),
    KIND(TLS_GD, VariableSlots, Offset16),
    KIND(TLS_LDM, ModuleSlots, Offset16),
    KIND(TLS_GOTTPREL, ThreadOffsetSlot, Offset16),
    KIND(TLS_DTPMOD32, Module, Word),
    KIND(TLS_DTPREL32, ModuleOffset, Word),
    KIND(TLS_DTP_HI16, ModuleOffset, Upper),
    KIND(TLS_DTP_LO16, ModuleOffset, Lower),
    KIND(TLS_TPREL32, ThreadOffset, Word),
    KIND(TLS_TP_HI16, ThreadOffset, Upper),
    KIND(TLS_TP_LO16, ThreadOffset, Lower),
    KIND(GLOB_DAT, Absolute, Word),
    KIND(JUMP_SLOT, Absolute, Word),
    KIND(RELATIVE, BaseRelative, Word),
    KIND(COPY, None, {}),
};

// The halves of `_gp_disp` have no numbers of their own.
constexpr RelocationKind GpDispUpper = KIND(HI16, PcRelative, Upper);
constexpr RelocationKind GpDispLower = KIND(LO16, PcRelative, Lower);

// Just enough of an assembler for thunks and PLT entries, which may change $at
// and $t9.
enum Register : uint32_t { ZERO = 0, PC = 0, AT = 1, T9 = 6 };
enum Opcode : uint32_t {
  NOP = 0x00,
  LD = 0x01,
  ST = 0x02,
  ORI = 0x0d,
  LUI = 0x0f,
  ADDU = 0x11,
  JMP = 0x36,
  BAL = 0x3a,
  JSUB = 0x3b,
  JR = 0x3c,
  MFC0 = 0x50,
};

uint32_t formatL(Opcode Op, Register A, Register B = ZERO, uint16_t Imm = 0) {
  return Op << 24 | A << 20 | B << 16 | Imm;
}
uint32_t formatA(Opcode Op, Register A, Register B, Register C) {
  return formatL(Op, A, B, C << 12);
}
uint32_t formatJ(Opcode Op, int32_t Offset) {
  return Op << 24 | (Offset & 0xffffff);
}

class Cpu0 final : public Architecture {
public:
  Cpu0() : Architecture("Cpu0", /*PageSize=*/0x1000, Kinds) {
    AddressSlot = findKind(R_CPU0_GLOB_DAT);
    CallSlot = findKind(R_CPU0_JUMP_SLOT);
    Relative = findKind(R_CPU0_RELATIVE);
    Copy = findKind(R_CPU0_COPY);
    Module = findKind(R_CPU0_TLS_DTPMOD32);
    ModuleOffset = findKind(R_CPU0_TLS_DTPREL32);
    ThreadOffset = findKind(R_CPU0_TLS_TPREL32);
    LazyStub = 24;
  }

  StringRef triple(endianness Endian) const override {
    return Endian == endianness::big ? "cpu0-unknown-elf"
                                     : "cpu0el-unknown-elf";
  }

  void admit(Context &Ctx, const InputFile &File,
             const ElfFile &Elf) const override {
    Ctx.Flags |= EF_CPU0_ALWAYS | (Elf.Flags & EF_CPU0_32II);
    if (Ctx.Opts.isPositionIndependent())
      Ctx.Flags |= EF_CPU0_PIC;
    if (!(Elf.Flags & EF_CPU0_ALWAYS))
      checkTextbookObject(Ctx, File, Elf); // It does not state its convention.
    else if (any_of(Elf.Sections, std::mem_fn(&ElfSection::holdsCode)))
      checkConvention(Ctx, File, Elf.Flags & EF_CPU0_STACK_ARGUMENTS);
  }

  void readAddends(Context &Ctx, const InputSection &Section,
                   MutableArrayRef<Relocation> All) const override {
    readTextbookAddends(Section, All, Ctx.Endian);
  }

  // Both halves count from the `lui`, which the `ori` follows.
  void adaptToGpDisp(Relocation &R) const override {
    if (R.Kind->Type == R_CPU0_HI16) {
      R.Kind = &GpDispUpper;
    } else if (R.Kind->Type == R_CPU0_LO16) {
      R.Kind = &GpDispLower;
      R.Addend += 4;
    }
  }

  // A conditional jump is no call: $at and $t9 may be live across it.
  std::optional<int32_t> callAddend(const RelocationKind &Kind,
                                    uint32_t Instruction) const override {
    if (Kind.Type == R_CPU0_PC24 &&
        is_contained({JSUB, BAL, JMP}, Instruction >> 24))
      return -4;
    return std::nullopt;
  }

  // $pc reads as the next instruction's address, so neither this code nor a PLT
  // entry minds where it is loaded.
  Instructions thunk(uint32_t Address, uint32_t Target) const override {
    uint32_t Distance = Target - (Address + 4);
    return {formatL(MFC0, AT, PC),
            formatL(LUI, T9, ZERO, Distance >> 16),
            formatL(ORI, T9, T9, Distance),
            formatA(ADDU, T9, T9, AT),
            formatL(JR, T9),
            NOP};
  }

  // Until it is bound, the slot holds the address of the lazy stub. Whoever
  // jumps there has that address in $t9, which so tells the loader the slot.
  Instructions pltEntry(uint32_t Address, uint32_t Slot) const override {
    uint32_t Distance = Slot - (Address + 4);
    return {formatL(MFC0, AT, PC),
            formatL(LUI, T9, ZERO, (Distance + 0x8000) >> 16),
            formatA(ADDU, AT, AT, T9),
            formatL(LD, T9, AT, Distance),
            formatL(JR, T9),
            NOP,
            formatL(LUI, AT, ZERO, CPU0_PORT_BIND >> 16),
            formatL(ST, T9, AT, CPU0_PORT_BIND & 0xffff),
            formatJ(JMP, -36)};
  }

private:
  static void checkConvention(Context &Ctx, const InputFile &File,
                              uint32_t Convention) {
    auto Describe = [](uint32_t Flags) {
      return Flags & EF_CPU0_STACK_ARGUMENTS
                 ? " passes arguments on the stack (-cpu0-s32-calls)"
                 : " passes arguments in registers";
    };
    if (!Ctx.FirstCode) {
      Ctx.FirstCode = &File;
      Ctx.Flags |= Convention;
    } else if ((Ctx.Flags & EF_CPU0_STACK_ARGUMENTS) != Convention) {
      Ctx.error("mixed calling conventions: " + File.Name +
                Describe(Convention) + ", but " + Ctx.FirstCode->Name +
                Describe(Ctx.Flags));
    }
  }
};

} // namespace

const Architecture &cpu0Architecture() {
  static const Cpu0 Instance;
  return Instance;
}

} // namespace cpu0::linker
