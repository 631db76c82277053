//===-- Cpu0AsmParser.cpp - Text as instructions --------------------------===//

#include "AsmParser/Cpu0AsmParser.h"
#include "AsmParser/Cpu0Operand.h"
#include "MCTargetDesc/Cpu0Operators.h"
#include "TargetInfo/Cpu0TargetInfo.h"
#include "llvm/MC/MCParser/AsmLexer.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

#define DEBUG_TYPE "cpu0-asm-parser"
#define GET_REGISTER_MATCHER
#define GET_MATCHER_IMPLEMENTATION
#define GET_MNEMONIC_SPELL_CHECKER
#include "Cpu0GenAsmMatcher.inc"

MCRegister llvm::matchCpu0Register(StringRef Name) {
  if (!Name.consume_front("$"))
    return MCRegister();
  std::string Lower = Name.lower();
  MCRegister Reg = MatchRegisterName(Lower);
  return Reg ? Reg : MatchRegisterAltName(Lower);
}

Cpu0AsmParser::Cpu0AsmParser(const MCSubtargetInfo &STI, MCAsmParser &Parser,
                             const MCInstrInfo &MII,
                             const MCTargetOptions &Options)
    : MCTargetAsmParser(Options, STI, MII) {
  Parser.addAliasForDirective(".half", ".2byte");
  Parser.addAliasForDirective(".word", ".4byte");
  setAvailableFeatures(ComputeAvailableFeatures(STI.getFeatureBits()));
}

ParseStatus Cpu0AsmParser::tryParseRegister(MCRegister &Reg, SMLoc &Start,
                                            SMLoc &End) {
  Start = getTok().getLoc();
  End = getTok().getEndLoc();
  Reg = matchCpu0Register(getTok().getString());
  if (!Reg)
    return ParseStatus::NoMatch;
  Lex();
  return ParseStatus::Success;
}

bool Cpu0AsmParser::parseRegister(MCRegister &Reg, SMLoc &Start, SMLoc &End) {
  return !tryParseRegister(Reg, Start, End).isSuccess() &&
         TokError("expected a register, such as $2 or $sp");
}

/// Adds %hi(...) and its like to LLVM's expressions.
bool Cpu0AsmParser::parsePrimaryExpr(const MCExpr *&Expr, SMLoc &End) {
  SMLoc Start = getTok().getLoc();
  if (!parseOptionalToken(AsmToken::Percent))
    return MCTargetAsmParser::parsePrimaryExpr(Expr, End);

  for (auto [Relocation, Name] : Cpu0::Operators) {
    if (!getTok().getString().equals_insensitive(Name))
      continue;
    Lex();
    if (parseToken(AsmToken::LParen, "expected '(' after the operator") ||
        getParser().parseParenExpression(Expr, End))
      return true;
    Expr = MCSpecifierExpr::create(Expr, Relocation, getContext(), Start);
    return false;
  }
  return TokError("unknown operator '%" + getTok().getString() + "'");
}

/// Parses "($reg)".
bool Cpu0AsmParser::parseBaseRegister(OperandVector &Operands) {
  Operands.push_back(std::make_unique<Cpu0Operand>("(", getTok().getLoc()));
  Lex();
  MCRegister Reg;
  SMRange Range;
  if (parseRegister(Reg, Range.Start, Range.End))
    return true;
  Operands.push_back(std::make_unique<Cpu0Operand>(Reg, Range));
  Operands.push_back(std::make_unique<Cpu0Operand>(")", getTok().getLoc()));
  return getParser().parseRParen();
}

bool Cpu0AsmParser::parseOperand(OperandVector &Operands) {
  MCRegister Reg;
  SMRange Range;
  if (tryParseRegister(Reg, Range.Start, Range.End).isSuccess()) {
    Operands.push_back(std::make_unique<Cpu0Operand>(Reg, Range));
    return false;
  }

  // "($sp)" is short for "0($sp)".
  const MCExpr *Expr = MCConstantExpr::create(0, getContext());
  bool HasNoOffset = getTok().is(AsmToken::LParen) &&
                     matchCpu0Register(getLexer().peekTok().getString());
  if (!HasNoOffset && getParser().parseExpression(Expr, Range.End))
    return true;
  Operands.push_back(std::make_unique<Cpu0Operand>(Expr, Range));
  return getTok().is(AsmToken::LParen) && parseBaseRegister(Operands);
}

bool Cpu0AsmParser::parseInstruction(ParseInstructionInfo &, StringRef Name,
                                     SMLoc NameLoc, OperandVector &Operands) {
  Operands.push_back(std::make_unique<Cpu0Operand>(Name, NameLoc));
  return parseMany([&] { return parseOperand(Operands); });
}

/// Where a coprocessor register belongs, $0 is $pc and $1 is $epc.
unsigned Cpu0AsmParser::validateTargetOperandClass(MCParsedAsmOperand &Parsed,
                                                   unsigned Kind) {
  MCRegister &Reg = static_cast<Cpu0Operand &>(Parsed).Reg;
  if (Kind != MCK_Coprocessor || (Reg != Cpu0::ZERO && Reg != Cpu0::AT))
    return Match_InvalidOperand;
  Reg = Reg == Cpu0::ZERO ? Cpu0::PC : Cpu0::EPC;
  return Match_Success;
}

bool Cpu0AsmParser::matchAndEmitInstruction(SMLoc Loc, unsigned &Opcode,
                                            OperandVector &Operands,
                                            MCStreamer &, uint64_t &Culprit,
                                            bool MatchingInlineAsm) {
  MCInst MI;
  unsigned Result =
      MatchInstructionImpl(Operands, MI, Culprit, MatchingInlineAsm);
  if (Result == Match_Success)
    return expandAndEmit(MI, Loc);

  InDelaySlot = false;
  StringRef Name = static_cast<Cpu0Operand &>(*Operands[0]).Token;
  if (Result == Match_MnemonicFail)
    return Error(Loc,
                 "unknown instruction '" + Name + "'" +
                     Cpu0MnemonicSpellCheck(Name, getAvailableFeatures(), 0));
  if (Result == Match_MissingFeature)
    return Error(Loc, "'" + Name + "' needs cpu032II");
  if (Culprit >= Operands.size())
    return Error(Loc, "too few operands for '" + Name + "'");
  const char *Problem = getMatchKindDiag(Cpu0MatchResultTy(Result));
  return Error(Operands[Culprit]->getStartLoc(),
               Problem ? Problem : "'" + Name + "' takes no such operand here");
}

/// Emits what one line of source stands for.
bool Cpu0AsmParser::emit(ArrayRef<MCInst> Instructions, SMLoc Loc) {
  const MCInstrDesc &Last = MII.get(Instructions.back().getOpcode());
  if (std::exchange(InDelaySlot, Last.hasDelaySlot())) {
    if (Last.isBranch() || Last.isCall() || Last.isReturn())
      return Error(Loc,
                   "a branch cannot be in a delay slot: put a nop before it");
    if (Instructions.size() > 1)
      return Error(
          Loc,
          "this expands to several instructions, but a delay slot holds one");
  }
  for (MCInst MI : Instructions) {
    MI.setLoc(Loc);
    getStreamer().emitInstruction(MI, getSTI());
  }
  return false;
}

extern "C" void LLVMInitializeCpu0AsmParser() {
  RegisterMCAsmParser<Cpu0AsmParser> Big(getTheCpu0Target());
  RegisterMCAsmParser<Cpu0AsmParser> Little(getTheCpu0elTarget());
}
