//===-- Cpu0Operators.cpp - %hi, %lo and their like -----------------------===//

#include "MCTargetDesc/Cpu0Operators.h"
#include "MCTargetDesc/Cpu0MCAsmInfo.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

void Cpu0MCAsmInfo::printSpecifierExpr(raw_ostream &OS,
                                       const MCSpecifierExpr &Expr) const {
  for (auto [Relocation, Name] : Cpu0::Operators)
    if (Relocation == Expr.getSpecifier())
      OS << '%' << Name;
  OS << '(';
  printExpr(OS, *Expr.getSubExpr());
  OS << ')';
}
