//===-- Cpu0MCAsmInfo.h - Cpu0's dialect of assembly ------------*- C++ -*-===//

#ifndef CPU0_MCTARGETDESC_CPU0MCASMINFO_H
#define CPU0_MCTARGETDESC_CPU0MCASMINFO_H

#include "llvm/MC/MCAsmInfoELF.h"
#include "llvm/TargetParser/Triple.h"

namespace llvm {

class Cpu0MCAsmInfo : public MCAsmInfoELF {
public:
  explicit Cpu0MCAsmInfo(const Triple &TT);

  // Chapter 6.1
  void printSpecifierExpr(raw_ostream &OS,
                          const MCSpecifierExpr &Expr) const override;
};

} // namespace llvm

#endif
