//===-- Instruction.h - A decoded instruction -------------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_INSTRUCTION_H
#define CPU0_SIMULATOR_INSTRUCTION_H

#include <cstdint>

namespace cpu0::sim {

/// Every instruction, by the backend's name, with what --stats counts it as.
// clang-format off
#define CPU0_OPCODES(X)                                                        \
  X(NOP, Nop)                                                                  \
  X(LD, Load) X(LB, Load) X(LBU, Load) X(LH, Load) X(LHU, Load) X(LL, Load)    \
  X(ST, Store) X(SB, Store) X(SH, Store) X(SC, Store)                          \
  X(ADDIU, Other) X(ANDI, Other) X(ORI, Other) X(XORI, Other) X(LUI, Other)    \
  X(ADDU, Other) X(SUBU, Other) X(ADD, Other) X(SUB, Other) X(MUL, Other)      \
  X(AND, Other) X(OR, Other) X(XOR, Other) X(NOR, Other)                       \
  X(CLZ, Other) X(CLO, Other) X(GCD, Other) X(MOVZ, Other) X(MOVN, Other)      \
  X(ROL, Other) X(ROR, Other) X(SHL, Other) X(SHR, Other) X(SRA, Other)        \
  X(ROLV, Other) X(RORV, Other) X(SHLV, Other) X(SHRV, Other) X(SRAV, Other)   \
  X(SLTI, Other) X(SLTIU, Other) X(SLT, Other) X(SLTU, Other)                  \
  X(CMP, Other) X(CMPU, Other)                                                 \
  X(JEQ, Jump) X(JNE, Jump) X(JLT, Jump) X(JGT, Jump) X(JLE, Jump)             \
  X(JGE, Jump) X(BEQ, Jump) X(BNE, Jump) X(JMP, Jump) X(JR, Jump)              \
  X(JSUB, Jump) X(JALR, Jump) X(BAL, Jump) X(IRET, Jump) X(TRAP, Other)        \
  X(MULT, Other) X(MULTU, Other) X(DIV, Other) X(DIVU, Other)                  \
  X(MFHI, Other) X(MFLO, Other) X(MTHI, Other) X(MTLO, Other)                  \
  X(MFC0, Other) X(MTC0, Other) X(C0MOV, Other) X(SWI, Other) X(SYNC, Other)
// clang-format on

enum class Opcode : uint8_t {
  /// Zero, so that fresh memory is a table of instructions yet to be decoded.
  Unknown,
#define CPU0_ENUMERATOR(Name, Kind) Name,
  CPU0_OPCODES(CPU0_ENUMERATOR)
#undef CPU0_ENUMERATOR
};

enum class Category : uint8_t { Nop, Load, Store, Jump, Other };
/// Category::Other is not counted: it is the rest.
constexpr unsigned NumCountedCategories = unsigned(Category::Other);

constexpr Category categoryOf(Opcode Op) {
#define CPU0_CATEGORY(Name, Kind) Category::Kind,
  constexpr Category Table[] = {Category::Other, CPU0_OPCODES(CPU0_CATEGORY)};
#undef CPU0_CATEGORY
  return Table[unsigned(Op)];
}

struct Instruction {
  Opcode Op = Opcode::Unknown;
  /// The register operands, in the order that assembly writes them.
  uint8_t A = 0, B = 0, C = 0;
  /// Extended to 32 bits as the instruction does it.
  uint32_t Immediate = 0;
};

/// The 16 general registers, then the rest of the state that instructions use.
namespace reg {
enum : uint8_t {
  Zero = 0,
  V0 = 2,
  FP = 12,
  SP = 13,
  LR = 14,
  SW = 15,
  LO, // LO before HI: together they are one number to the host.
  HI,
  EPC,
  Linked, // 1 from an `ll` until the next `sc` or interrupt.
  Count
};

/// As assembly prints them.
constexpr const char *Names[Count] = {
    "$zero", "$1",  "$2",  "$3",  "$4",  "$5",  "$t9", "$7",  "$8",   "$9",
    "$10",   "$gp", "$fp", "$sp", "$lr", "$sw", "$lo", "$hi", "$epc", "linked"};
} // namespace reg

/// One bit for each register.
using RegisterSet = uint32_t;
constexpr RegisterSet setOf(unsigned Register) { return 1u << Register; }
/// What a function must leave as it found it.
constexpr RegisterSet SavedRegisters =
    setOf(9) | setOf(10) | setOf(reg::FP) | setOf(reg::SP);

/// The bits of $sw.
namespace status {
enum : uint32_t {
  Negative = 1 << 0,
  Zero = 1 << 1,
  Overflow = 1 << 3,
  InterruptsOn = 1 << 9,
  Enables = 7 << 10, // One for each source, four bits below its pending bit.
  Pending = 1 << 13,
  SoftwarePending = 1 << 14,
  TimerPending = 1 << 15,
  InputPending = 1 << 16,
};
} // namespace status

} // namespace cpu0::sim

#endif
