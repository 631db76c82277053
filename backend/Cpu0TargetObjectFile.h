//===-- Cpu0TargetObjectFile.h - Which section a global goes in -*- C++ -*-===//

#ifndef CPU0_CPU0TARGETOBJECTFILE_H
#define CPU0_CPU0TARGETOBJECTFILE_H

#include "llvm/CodeGen/TargetLoweringObjectFileImpl.h"

namespace llvm {

class Cpu0TargetObjectFile : public TargetLoweringObjectFileELF {
public:
  void Initialize(MCContext &Ctx, const TargetMachine &TM) override;
  MCSection *SelectSectionForGlobal(const GlobalObject *Global,
                                    SectionKind Kind,
                                    const TargetMachine &TM) const override;

  /// Whether \p Global is sure to lie within 32 KiB of the global pointer.
  static bool isSmallData(const GlobalValue *Global);
};

} // namespace llvm

#endif
