//===-- Cpu0Operand.h - One parsed piece of an instruction ------*- C++ -*-===//

#ifndef CPU0_ASMPARSER_CPU0OPERAND_H
#define CPU0_ASMPARSER_CPU0OPERAND_H

#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCParser/MCParsedAsmOperand.h"
#include "llvm/Support/raw_ostream.h"

namespace llvm {

/// A token (the mnemonic or a parenthesis), a register or an expression. The
/// generated matcher asks is...() and then calls add...Operands().
struct Cpu0Operand : MCParsedAsmOperand {
  StringRef Token;
  MCRegister Reg;
  const MCExpr *Expr = nullptr;
  SMRange Range;

  Cpu0Operand(StringRef Token, SMLoc Loc) : Token(Token), Range(Loc, Loc) {}
  Cpu0Operand(MCRegister Reg, SMRange Range) : Reg(Reg), Range(Range) {}
  Cpu0Operand(const MCExpr *Expr, SMRange Range) : Expr(Expr), Range(Range) {}

  bool isToken() const override { return !Token.empty(); }
  bool isReg() const override { return Reg.isValid(); }
  bool isImm() const override { return Expr; }
  bool isMem() const override { return false; }
  StringRef getToken() const { return Token; }
  MCRegister getReg() const override { return Reg; }
  SMLoc getStartLoc() const override { return Range.Start; }
  SMLoc getEndLoc() const override { return Range.End; }

  std::optional<int64_t> getNumber() const {
    int64_t Value;
    if (Expr && !isa<MCSpecifierExpr>(Expr) && Expr->evaluateAsAbsolute(Value))
      return Value;
    return std::nullopt;
  }

  /// What is no number yet is checked later, as a fixup. Only fields of 16
  /// bits have those.
  template <unsigned Bits, bool IsSigned> bool isImmediate() const {
    if (std::optional<int64_t> N = getNumber())
      return IsSigned ? isInt<Bits>(*N) : isUInt<Bits>(*N);
    return Expr && Bits == 16;
  }

  template <unsigned Bits> bool isBranchTarget() const {
    std::optional<int64_t> N = getNumber();
    return N ? isInt<Bits>(*N) && *N % 4 == 0 : isPlainExpression();
  }

  bool isWord() const {
    std::optional<int64_t> N = getNumber();
    return N ? isInt<32>(*N) || isUInt<32>(*N) : isPlainExpression();
  }

  bool isPlainExpression() const { return Expr && !isa<MCSpecifierExpr>(Expr); }

  void addRegOperands(MCInst &MI, unsigned) const {
    MI.addOperand(MCOperand::createReg(Reg));
  }

  void addImmOperands(MCInst &MI, unsigned) const {
    std::optional<int64_t> N = getNumber();
    MI.addOperand(N ? MCOperand::createImm(*N) : MCOperand::createExpr(Expr));
  }

  void print(raw_ostream &OS, const MCAsmInfo &MAI) const override {
    if (Expr)
      MAI.printExpr(OS, *Expr);
    else if (Reg)
      OS << "<register " << Reg.id() << '>';
    else
      OS << Token;
  }
};

} // namespace llvm

#endif
