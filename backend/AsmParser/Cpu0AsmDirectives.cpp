//===-- Cpu0AsmDirectives.cpp - Parses Cpu0's directives ------------------===//

#include "AsmParser/Cpu0AsmParser.h"
#include "MCTargetDesc/Cpu0TargetStreamer.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInstBuilder.h"
#include "llvm/MC/MCParser/AsmLexer.h"

using namespace llvm;

ParseStatus Cpu0AsmParser::parseDirective(AsmToken Directive) {
  StringRef Name = Directive.getIdentifier();
  SMLoc Loc = Directive.getLoc();

  // LLVM knows .text but not .TEXT, so have the line read again in lower case.
  if (Name != Name.lower()) {
    getLexer().UnLex(AsmToken(AsmToken::Identifier,
                              getContext().allocateString(Name.lower())));
    return ParseStatus::Success;
  }

  if (Name == ".set")
    return parseSet();
  if (Name == ".option")
    return parseOption();
  if (Name == ".cpload")
    return parseCpload(Loc);
  if (Name == ".cprestore")
    return parseCprestore(Loc);

  // Other directives may emit data or leave the section, which ends a slot.
  if (Name != ".loc" && !Name.starts_with(".cfi_"))
    InDelaySlot = false;
  if (Name == ".gpword")
    return parseGpword();

  // The textbook's compiler describes functions with these. Nothing reads them.
  if (is_contained({".ent", ".end", ".frame", ".mask", ".fmask"}, Name)) {
    getParser().eatToEndOfStatement();
    return ParseStatus::Success;
  }
  return ParseStatus::NoMatch;
}

/// These modes change nothing: we never reorder, add a nop or use $at unasked.
/// `.set symbol, value` is left to LLVM.
ParseStatus Cpu0AsmParser::parseSet() {
  std::string Mode = getTok().getString().lower();
  if (!is_contained<StringRef>(
          {"reorder", "noreorder", "macro", "nomacro", "at", "noat"}, Mode) ||
      getLexer().peekTok().is(AsmToken::Comma))
    return ParseStatus::NoMatch;
  Lex();
  return parseEOL();
}

bool Cpu0AsmParser::parseOption() {
  const Cpu0Option *Option = find_if(Cpu0Options, [&](const Cpu0Option &O) {
    return O.Name.equals_insensitive(getTok().getString());
  });
  if (Option == std::end(Cpu0Options))
    return TokError("expected isa32I, isa32II, pic or s32calls");
  Lex();

  if (Option->Flag == ELF::EF_CPU0_32II &&
      Option->IsSet != getSTI().hasFeature(Cpu0::Feature32II))
    setAvailableFeatures(
        ComputeAvailableFeatures(copySTI().ToggleFeature(Cpu0::Feature32II)));
  if (MCTargetStreamer *Streamer = getStreamer().getTargetStreamer())
    static_cast<Cpu0TargetStreamer *>(Streamer)->emitOption(*Option);
  return parseEOL();
}

/// `.cpload $t9` sets $gp, given the address of this very place in $t9.
bool Cpu0AsmParser::parseCpload(SMLoc Loc) {
  MCRegister Here;
  SMLoc Start, End;
  if (parseRegister(Here, Start, End) || parseEOL())
    return true;
  const MCExpr *Distance = MCSymbolRefExpr::create(
      getContext().getOrCreateSymbol("_gp_disp"), getContext());
  SmallVector<MCInst, 3> Sequence =
      loadValue(Cpu0::GP, MCOperand::createExpr(Distance));
  Sequence.push_back(
      MCInstBuilder(Cpu0::ADDU).addReg(Cpu0::GP).addReg(Cpu0::GP).addReg(Here));
  return emit(Sequence, Loc);
}

/// `.cprestore 8` saves $gp at 8($sp), for the code to reload after each call.
bool Cpu0AsmParser::parseCprestore(SMLoc Loc) {
  int64_t Offset;
  return getParser().parseAbsoluteExpression(Offset) ||
         check(!isInt<16>(Offset), Loc,
               "the offset must be from -32768 to 32767") ||
         parseEOL() ||
         emit({MCInstBuilder(Cpu0::ST).addReg(Cpu0::GP).addReg(Cpu0::SP).addImm(
                  Offset)},
              Loc);
}

/// `.gpword label` is a word that holds the label's distance from $gp.
bool Cpu0AsmParser::parseGpword() {
  const MCExpr *Label;
  if (getParser().parseExpression(Label) || parseEOL())
    return true;
  getStreamer().emitValue(MCSpecifierExpr::create(Label, ELF::R_CPU0_GPREL16,
                                                  getContext(),
                                                  Label->getLoc()),
                          4);
  return false;
}
