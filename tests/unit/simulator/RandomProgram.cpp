//===-- RandomProgram.cpp - Programs that nobody would write --------------===//
//
// The encodings are written out here, apart from the backend's tables.
//
//===----------------------------------------------------------------------===//

#include "tests/unit/simulator/RandomProgram.h"
#include <initializer_list>
#include <random>

namespace cpu0::sim::test {
namespace {

// clang-format off
enum : uint32_t {
  LD = 0x01, ST, LB, LBU, SB, LH, LHU, SH, ADDIU, MOVZ, MOVN, ANDI, ORI, XORI,
  LUI, ADDU = 0x11, SUBU, ADD, SUB, CLZ, CLO, MUL, AND, OR, XOR, NOR, ROL, ROR,
  SHL, SHR, SRA, SRAV, SHLV, SHRV, ROLV, RORV, SLTI, SLTIU, SLT, SLTU, CMP,
  CMPU, JEQ = 0x30, JNE, JLT, JGT, JLE, JGE, JMP, BEQ, BNE, JALR, BAL, JSUB, JR,
  SWI, IRET, MULT = 0x41, MULTU, DIV, DIVU, MFHI = 0x46, MFLO, MTHI, MTLO,
  MFC0 = 0x50, MTC0, C0MOV, GCD = 0x60, LL, SC,
};
// clang-format on
enum : uint32_t { Handlers = 12, SP = 13, LR = 14, SW = 15 };

class Generator {
public:
  explicit Generator(uint32_t Seed) : Random(Seed), Reckless(Seed % 4 == 0) {}

  std::vector<uint32_t> generate() {
    formatJ(JMP, 24);
    Words.push_back(0);
    // The interrupt handler adds up where it struck, and the flags there.
    formatA(MFC0, 11, 1);
    formatA(ADDU, Handlers, Handlers, 11);
    formatA(ADDU, Handlers, Handlers, SW);
    formatL(ANDI, SW, SW, 0x1fff);
    formatJ(IRET, 0);

    formatL(ORI, SP, 0, DataAddress + 0x800);
    for (uint32_t R = 1; R < SP; ++R)
      constant(R, value());
    if (chance(3)) {
      formatL(LUI, 1, 0, 0xff00);
      formatL(ORI, 2, 0, 6 + below(400));
      formatL(ST, 2, 1, 0x10);
      formatL(ORI, SW, SW, 0x200);
    }

    // Jumps go to the starts of pieces, which are known only at the end.
    for (uint32_t Count = 10 + below(120); Count; --Count) {
      Starts.push_back(4 * Words.size());
      piece();
    }
    jumpTo(JMP << 24, 0xffffff, true);
    for (auto [Index, Mask, Relative] : Jumps) {
      uint32_t Target = Starts[below(Starts.size())];
      for (uint32_t Start : Starts) // Mostly just ahead, to get somewhere.
        if (Start > 4 * Index && Start < 4 * Index + 64 && chance(3))
          Target = Start;
      Words[Index] |= (Target - (Relative ? 4 * Index + 4 : 0)) & Mask;
    }
    return Words;
  }

private:
  uint32_t below(uint32_t Limit) { return Random() % Limit; }
  bool chance(uint32_t OneIn) { return below(OneIn) == 0; }
  bool blunder() { return Reckless && chance(40); }
  uint32_t oneOf(std::initializer_list<uint32_t> Choices) {
    return Choices.begin()[below(Choices.size())];
  }
  uint32_t value() {
    return chance(2) ? Random()
                     : oneOf({0, 1, 2, 31, 32, 33, ~0u, 1u << 31, ~0u >> 1});
  }
  /// Recent registers come up more often, which makes hazards.
  uint32_t source() { return chance(3) ? Recent : below(16); }
  uint32_t destination() {
    uint32_t R = chance(4) ? Recent : below(15);
    return Recent = R == SP || (R == 0 && !chance(8)) ? LR : R;
  }

  void formatL(uint32_t Op, uint32_t A, uint32_t B, uint32_t Immediate) {
    Words.push_back(Op << 24 | A << 20 | B << 16 | (Immediate & 0xffff));
  }
  void formatA(uint32_t Op, uint32_t A, uint32_t B = 0, uint32_t C = 0) {
    formatL(Op, A, B, C << 12);
  }
  void formatJ(uint32_t Op, uint32_t Offset) {
    Words.push_back(Op << 24 | Offset);
  }
  void constant(uint32_t R, uint32_t Value) {
    formatL(LUI, R, 0, Value >> 16);
    formatL(ORI, R, R, Value);
  }
  void jumpTo(uint32_t Word, uint32_t Mask, bool Relative) {
    Jumps.push_back({uint32_t(Words.size()), Mask, Relative});
    Words.push_back(Word);
  }

  /// One instruction that does not jump.
  void plain() {
    uint32_t B = source(), C = source(), A = destination();
    uint32_t Immediate = value(), Offset = below(64) - 32;
    uint32_t Base = blunder() ? B : SP;
    switch (below(16)) {
    case 0:
    case 1:
      return formatL(oneOf({ADDIU, ANDI, ORI, XORI, SLTI, SLTIU}), A, B,
                     Immediate);
    case 2:
      return formatL(oneOf({ROL, ROR, SHL, SHR, SRA}), A, B, Immediate % 32);
    case 3:
      return formatA(oneOf({SRAV, SHLV, SHRV, ROLV, RORV}), A, B, C);
    case 4:
      return formatA(oneOf({CMP, CMPU}), SW, B, C);
    case 5:
    case 6:
      return formatL(oneOf({LD, LB, LBU, LH, LHU, LL}), A, Base, Offset);
    case 7:
      return formatL(oneOf({ST, SB, SH}), C, Base, Offset);
    case 8:
      return chance(2) ? formatA(oneOf({MULT, MULTU}), B, C)
                       : formatA(oneOf({CLZ, CLO}), A, B);
    case 9:
      return formatA(oneOf({MFHI, MFLO, MFHI, MFLO, MTHI, MTLO}), A);
    case 10:
      return rare(A, B, C);
    default:
      return formatA(
          oneOf({ADDU, SUBU, MUL, AND, OR, XOR, NOR, SLT, SLTU, MOVZ, MOVN}), A,
          B, C);
    }
  }

  void rare(uint32_t A, uint32_t B, uint32_t C) {
    if (blunder())
      return chance(2) ? formatA(DIV, B, C) : Words.push_back(Random());
    switch (below(8)) {
    case 0:
      return formatL(SC, A, SP, below(16));
    case 1:
      return formatA(MFC0, A, below(2));
    case 2:
      return chance(2) ? formatA(MTC0, 1, B) : formatA(C0MOV, 1, below(2));
    case 3:
      return chance(2) ? formatJ(SWI, 0) : formatL(XORI, SW, SW, below(4));
    case 4:
      return formatA(chance(4) ? GCD : NOR, A, B, C);
    case 5:
      return Words.push_back(0);
    default:
      return formatA(oneOf({ADD, SUB}), A, B, C);
    }
  }

  void slot() {
    uint32_t Tested = Recent;
    if (blunder())
      jumpTo(oneOf({JMP, JEQ, JSUB}) << 24, 0xffffff, true);
    else if (chance(6)) // It may reuse a comparison from before the jump.
      formatA(oneOf({MOVZ, MOVN}), destination(), SP, Tested);
    else if (chance(4))
      Words.push_back(0);
    else
      plain();
  }

  void indirectJump() {
    uint32_t R = 1 + below(10);
    R = chance(4) ? LR : R;
    jumpTo(ORI << 24 | R << 20, 0xffff, false);
    R = Reckless && chance(3) ? source() : R;
    if (chance(6))
      return formatA(MTC0, 0, R);
    chance(2) ? formatA(JALR, LR, R) : formatA(JR, R);
    slot();
  }

  /// Calls a function that lies just here, and keeps $lr in memory.
  void callAndReturn() {
    bool Delayed = chance(2);
    formatJ(Delayed ? JSUB : BAL, Delayed ? 8 : 4);
    if (Delayed)
      formatA(ADDU, 1, 2, oneOf({3, LR}));
    formatJ(JMP, 20);
    formatL(ST, LR, SP, 64);
    uint32_t B = source();
    chance(4) ? formatA(SLT, destination(), B, 3) : plain();
    formatL(LD, LR, SP, 64);
    formatA(JR, LR);
    slot();
  }

  /// Changes the immediate of an instruction that soon follows.
  void rewriteCode() {
    uint32_t Gap = below(4), Address = 4 * (Words.size() + 3 + Gap);
    formatL(LD, 1, 0, Address);
    formatL(XORI, 1, 1, below(256));
    formatL(ST, 1, 0, Address);
    while (Gap--)
      plain();
    formatL(ADDIU, 2, 2, 0);
  }

  void piece() {
    uint32_t B = source(), C = source(), R = 1 + below(10);
    R = chance(4) ? LR : R;
    switch (below(28)) {
    case 0:
    case 1:
    case 2:
      formatA(oneOf({CMP, CMPU}), SW, B, C);
      if (chance(2))
        plain();
      [[fallthrough]];
    case 3:
      jumpTo(oneOf({JEQ, JNE, JLT, JGT, JLE, JGE}) << 24, 0xffffff, true);
      return slot();
    case 4:
      formatA(oneOf({SLT, SLTU}), R, B, C);
      B = R;
      C = 0;
      [[fallthrough]];
    case 5:
      jumpTo(oneOf({BEQ, BNE}) << 24 | B << 20 | C << 16, 0xffff, true);
      return slot();
    case 6:
      return chance(3) ? indirectJump() : callAndReturn();
    case 7:
      formatL(ORI, R, C, 1);
      return formatA(oneOf({DIV, DIVU}), B, R);
    case 8: // Through another base than $sp.
      formatL(ADDIU, R, SP, below(8));
      return formatL(oneOf({LD, ST, LH, SH, SB}), destination(), R, 0);
    case 9:
      formatL(LUI, R, 0, 0xff00);
      return chance(3) ? formatL(LD, destination(), R, 8)
                       : formatL(oneOf({SB, ST}), B, R, chance(8) ? 4 : 0);
    case 10:
      return Reckless || chance(30) ? rewriteCode() : constant(R, value());
    default:
      return plain();
    }
  }

  struct Jump {
    uint32_t Index, Mask;
    bool Relative;
  };
  std::mt19937 Random;
  bool Reckless;
  uint32_t Recent = 1;
  std::vector<uint32_t> Words, Starts;
  std::vector<Jump> Jumps;
};

} // namespace

std::vector<uint32_t> randomProgram(uint32_t Seed) {
  return Generator(Seed).generate();
}

} // namespace cpu0::sim::test
