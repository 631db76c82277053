//===-- Cpu0AsmMacros.cpp - Expands li and la -----------------------------===//

#include "AsmParser/Cpu0AsmParser.h"
#include "MCTargetDesc/Cpu0ELF.h"
#include "llvm/MC/MCInstBuilder.h"

using namespace llvm;

/// Returns the fewest instructions that put a number or an address in \p Reg.
SmallVector<MCInst, 3> Cpu0AsmParser::loadValue(MCRegister Reg,
                                                MCOperand Value) {
  auto Lui = MCInstBuilder(Cpu0::LUI).addReg(Reg);
  auto From = [&](unsigned Opcode, MCRegister Source) {
    return MCInstBuilder(Opcode).addReg(Reg).addReg(Source);
  };

  if (Value.isExpr()) {
    auto Half = [&](unsigned Operator) {
      const MCExpr *Address = Value.getExpr();
      return MCSpecifierExpr::create(Address, Operator, getContext(),
                                     Address->getLoc());
    };
    return {Lui.addExpr(Half(ELF::R_CPU0_HI16)),
            From(Cpu0::ORI, Reg).addExpr(Half(ELF::R_CPU0_LO16))};
  }

  int32_t Number = Value.getImm();
  uint16_t Upper = Number >> 16, Lower = Number;
  if (isInt<16>(Number))
    return {From(Cpu0::ADDIU, Cpu0::ZERO).addImm(Number)};
  if (Upper == 0)
    return {From(Cpu0::ORI, Cpu0::ZERO).addImm(Lower)};
  if (Lower == 0)
    return {Lui.addImm(Upper)};
  return {Lui.addImm(Upper), From(Cpu0::ORI, Reg).addImm(Lower)};
}

bool Cpu0AsmParser::expandAndEmit(const MCInst &MI, SMLoc Loc) {
  if (!MII.get(MI.getOpcode()).isPseudo())
    return emit(MI, Loc);

  MCRegister Result = MI.getOperand(0).getReg();
  MCOperand Value = MI.getOperand(1);
  if (MI.getOpcode() != Cpu0::LA_BASE)
    return emit(loadValue(Result, Value), Loc);

  MCRegister Base = MI.getOperand(2).getReg();
  if (Value.isImm() && isInt<16>(Value.getImm()))
    return emit({MCInstBuilder(Cpu0::ADDIU)
                     .addReg(Result)
                     .addReg(Base)
                     .addOperand(Value)},
                Loc);
  if (Result == Base)
    return Error(Loc, "with an offset beyond 16 bits, the result and the base "
                      "must be different registers");
  SmallVector<MCInst, 3> Sequence = loadValue(Result, Value);
  Sequence.push_back(
      MCInstBuilder(Cpu0::ADDU).addReg(Result).addReg(Result).addReg(Base));
  return emit(Sequence, Loc);
}
