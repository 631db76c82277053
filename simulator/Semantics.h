//===-- Semantics.h - What each instruction means ---------------*- C++ -*-===//
//
// This is the only place that says so. An engine supplies the vocabulary:
//
//   get(R), set(R, X), setIf(Condition, R, X)   registers
//   load(R, Address, Width), store(Address, X, Width)
//   compare(Less, X, Y), clearOverflow()        the flags in $sw
//   multiply(X, Y, Signed), divide(X, Y, Signed)    into HI and LO
//   branch(Condition, Target), jump(Target)     with a delay slot, and without
//   rarely(Condition), fault(Kind)
//
// For an interpreter the values are numbers, and the words do what they say.
// For the translator they are Formulas, and the words write host code. A fast
// engine gives up on an instruction that faults, or whose rarely() holds, and
// Machine::step() does it again from the start. So the word that can give up
// comes first.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_SIMULATOR_SEMANTICS_H
#define CPU0_SIMULATOR_SEMANTICS_H

#include "simulator/Operators.h"
#include "simulator/Stop.h"

namespace cpu0::sim {

/// How much a load or store moves, and how a load extends it.
struct Width {
  uint8_t Bytes;
  bool Signed = false;
};

/// Has \p M do the instruction \p I, which lies at \p Address. \p Op is I.Op,
/// given apart so that a constant selects one case at compile time.
template <typename Engine>
[[gnu::always_inline]] inline void
execute(Engine &M, Opcode Op, const Instruction &I, uint32_t Address) {
  using O = Operator;
  using namespace outcome;
  const auto A = M.get(I.A), B = M.get(I.B), C = M.get(I.C);
  const auto SW = M.get(reg::SW);
  const uint32_t Imm = I.Immediate, Next = Address + 4;
  const uint32_t SoftwareInterrupt = status::Pending | status::SoftwarePending;
  // Coprocessor register 0 is $pc, and 1 is $epc.
  using Value = decltype(M.get(0));
  const Value Coprocessor = I.B ? M.get(reg::EPC) : Value(Next);

  // clang-format off
  switch (Op) {
  case Opcode::Unknown: return M.fault(Fault::IllegalInstruction);
  case Opcode::TRAP:  return M.fault(Fault::Trap);
  case Opcode::NOP:
  case Opcode::SYNC:  return;

  case Opcode::LD:    return M.load(I.A, B + Imm, {4});
  case Opcode::LH:    return M.load(I.A, B + Imm, {2, true});
  case Opcode::LHU:   return M.load(I.A, B + Imm, {2});
  case Opcode::LB:    return M.load(I.A, B + Imm, {1, true});
  case Opcode::LBU:   return M.load(I.A, B + Imm, {1});
  case Opcode::ST:    return M.store(B + Imm, A, {4});
  case Opcode::SH:    return M.store(B + Imm, A, {2});
  case Opcode::SB:    return M.store(B + Imm, A, {1});
  case Opcode::LL:
    M.load(I.A, B + Imm, {4});
    return M.set(reg::Linked, 1);
  case Opcode::SC:
    if (M.rarely(apply(O::Equal, M.get(reg::Linked), 0)))
      return M.set(I.A, 0);
    M.store(B + Imm, A, {4});
    M.set(reg::Linked, 0);
    return M.set(I.A, 1);

  case Opcode::ADDIU: return M.set(I.A, B + Imm);
  case Opcode::ANDI:  return M.set(I.A, B & Imm);
  case Opcode::ORI:   return M.set(I.A, B | Imm);
  case Opcode::XORI:  return M.set(I.A, B ^ Imm);
  case Opcode::LUI:   return M.set(I.A, Imm << 16);
  case Opcode::ADDU:  return M.set(I.A, B + C);
  case Opcode::SUBU:  return M.set(I.A, B - C);
  case Opcode::MUL:   return M.set(I.A, B * C);
  case Opcode::AND:   return M.set(I.A, B & C);
  case Opcode::OR:    return M.set(I.A, B | C);
  case Opcode::XOR:   return M.set(I.A, B ^ C);
  case Opcode::NOR:   return M.set(I.A, ~(B | C));
  case Opcode::CLZ:   return M.set(I.A, apply(O::LeadingZeros, B, 0));
  case Opcode::CLO:   return M.set(I.A, apply(O::LeadingZeros, ~B, 0));
  case Opcode::GCD:   return M.set(I.A, apply(O::Gcd, B, C));
  case Opcode::MOVZ:  return M.setIf(apply(O::Equal, C, 0), I.A, B);
  case Opcode::MOVN:  return M.setIf(apply(O::Unequal, C, 0), I.A, B);
  case Opcode::ADD:
  case Opcode::SUB: {
    bool Adds = Op == Opcode::ADD;
    if (M.rarely(apply(Adds ? O::AddOverflows : O::SubtractOverflows, B, C)))
      M.set(reg::SW, SW | (status::Overflow | SoftwareInterrupt));
    else
      M.clearOverflow();
    return M.set(I.A, Adds ? B + C : B - C);
  }

  case Opcode::SHL:   return M.set(I.A, apply(O::ShiftLeft, B, Imm));
  case Opcode::SHR:   return M.set(I.A, apply(O::ShiftRight, B, Imm));
  case Opcode::SRA:   return M.set(I.A, apply(O::ShiftRightSigned, B, Imm));
  case Opcode::ROL:   return M.set(I.A, apply(O::RotateLeft, B, Imm));
  case Opcode::ROR:   return M.set(I.A, apply(O::RotateRight, B, Imm));
  case Opcode::SHLV:  return M.set(I.A, apply(O::ShiftLeft, B, C));
  case Opcode::SHRV:  return M.set(I.A, apply(O::ShiftRight, B, C));
  case Opcode::SRAV:  return M.set(I.A, apply(O::ShiftRightSigned, B, C));
  case Opcode::ROLV:  return M.set(I.A, apply(O::RotateLeft, B, C));
  case Opcode::RORV:  return M.set(I.A, apply(O::RotateRight, B, C));

  case Opcode::SLTI:  return M.set(I.A, apply(O::LessSigned, B, Imm));
  case Opcode::SLTIU: return M.set(I.A, apply(O::Less, B, Imm));
  case Opcode::SLT:   return M.set(I.A, apply(O::LessSigned, B, C));
  case Opcode::SLTU:  return M.set(I.A, apply(O::Less, B, C));
  case Opcode::CMP:   return M.compare(O::LessSigned, B, C);
  case Opcode::CMPU:  return M.compare(O::Less, B, C);

  case Opcode::MULT:  return M.multiply(A, B, /*Signed=*/true);
  case Opcode::MULTU: return M.multiply(A, B, /*Signed=*/false);
  case Opcode::DIV:
  case Opcode::DIVU:
    if (M.rarely(apply(O::Equal, B, 0)))
      return M.fault(Fault::DivisionByZero);
    return M.divide(A, B, /*Signed=*/Op == Opcode::DIV);
  case Opcode::MFHI:  return M.set(I.A, M.get(reg::HI));
  case Opcode::MFLO:  return M.set(I.A, M.get(reg::LO));
  case Opcode::MTHI:  return M.set(reg::HI, A);
  case Opcode::MTLO:  return M.set(reg::LO, A);

  case Opcode::JEQ:
    return M.branch(apply(O::FlagsAmong, SW, Equal | Both), Next + Imm);
  case Opcode::JNE:
    return M.branch(apply(O::FlagsAmong, SW, Less | Greater), Next + Imm);
  case Opcode::JLT:
    return M.branch(apply(O::FlagsAmong, SW, Less | Both), Next + Imm);
  case Opcode::JGT:
    return M.branch(apply(O::FlagsAmong, SW, Greater), Next + Imm);
  case Opcode::JLE:
    return M.branch(apply(O::FlagsAmong, SW, Less | Equal | Both), Next + Imm);
  case Opcode::JGE:
    return M.branch(apply(O::FlagsAmong, SW, Greater | Equal | Both),
                    Next + Imm);
  case Opcode::BEQ:   return M.branch(apply(O::Equal, A, B), Next + Imm);
  case Opcode::BNE:   return M.branch(apply(O::Unequal, A, B), Next + Imm);
  case Opcode::JR:    return M.branch(true, A);
  case Opcode::JMP:   return M.jump(Next + Imm);
  case Opcode::JSUB:
    M.branch(true, Next + Imm);
    return M.set(reg::LR, Next + 4);
  case Opcode::JALR:
    M.branch(true, A);
    return M.set(reg::LR, Next + 4);
  case Opcode::BAL:
    M.jump(Next + Imm);
    return M.set(reg::LR, Next);

  case Opcode::MFC0:  return M.set(I.A, Coprocessor);
  case Opcode::MTC0:  return I.A ? M.set(reg::EPC, B) : M.jump(B);
  case Opcode::C0MOV:
    return I.A ? M.set(reg::EPC, Coprocessor) : M.jump(Coprocessor);
  case Opcode::SWI:   return M.set(reg::SW, SW | SoftwareInterrupt);
  case Opcode::IRET:
    M.jump(M.get(reg::EPC));
    M.set(reg::Linked, 0);
    return M.set(reg::SW, SW | status::InterruptsOn);
  }
  // clang-format on
}

} // namespace cpu0::sim

#endif
