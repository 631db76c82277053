//===-- Cpu0AsmParser.h - Text as instructions ------------------*- C++ -*-===//
//
// LLVM's parser handles labels, expressions and the common directives, and
// hands us each instruction and each directive that might be ours.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_ASMPARSER_CPU0ASMPARSER_H
#define CPU0_ASMPARSER_CPU0ASMPARSER_H

#include "MCTargetDesc/Cpu0MCTargetDesc.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"

namespace llvm {

/// Finds "$sp", "$13", "$V0" and so on. Returns no register for other names.
MCRegister matchCpu0Register(StringRef Name);

class Cpu0AsmParser : public MCTargetAsmParser {
public:
  enum Cpu0MatchResultTy {
    Match_Dummy = FIRST_TARGET_MATCH_RESULT_TY,
#define GET_OPERAND_DIAGNOSTIC_TYPES
#include "Cpu0GenAsmMatcher.inc"
  };

  Cpu0AsmParser(const MCSubtargetInfo &STI, MCAsmParser &Parser,
                const MCInstrInfo &MII, const MCTargetOptions &Options);

private:
#define GET_ASSEMBLER_HEADER
#include "Cpu0GenAsmMatcher.inc"

  // As everywhere in LLVM's parsers, true means that an error was reported.
  bool parseRegister(MCRegister &Reg, SMLoc &Start, SMLoc &End) override;
  ParseStatus tryParseRegister(MCRegister &Reg, SMLoc &Start,
                               SMLoc &End) override;
  bool parsePrimaryExpr(const MCExpr *&Expr, SMLoc &End) override;
  bool parseOperand(OperandVector &Operands);
  bool parseBaseRegister(OperandVector &Operands);
  bool parseInstruction(ParseInstructionInfo &Info, StringRef Name,
                        SMLoc NameLoc, OperandVector &Operands) override;
  unsigned validateTargetOperandClass(MCParsedAsmOperand &Op,
                                      unsigned Kind) override;
  bool matchAndEmitInstruction(SMLoc Loc, unsigned &Opcode,
                               OperandVector &Operands, MCStreamer &Out,
                               uint64_t &ErrorInfo,
                               bool MatchingInlineAsm) override;
  bool emit(ArrayRef<MCInst> Instructions, SMLoc Loc);

  // Cpu0AsmMacros.cpp
  bool expandAndEmit(const MCInst &MI, SMLoc Loc);
  SmallVector<MCInst, 3> loadValue(MCRegister Reg, MCOperand Value);

  // Cpu0AsmDirectives.cpp
  ParseStatus parseDirective(AsmToken Directive) override;
  ParseStatus parseSet();
  bool parseOption();
  bool parseCpload(SMLoc Loc);
  bool parseCprestore(SMLoc Loc);
  bool parseGpword();

  /// Whether the last instruction was a branch that has yet to get its slot.
  bool InDelaySlot = false;
};

} // namespace llvm

#endif
