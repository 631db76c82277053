//===-- Cpu0TargetStreamer.h - Cpu0's own directives ------------*- C++ -*-===//
//
// A streamer takes instructions, labels and data, and makes either assembly or
// an object file. Its target streamer does the same for our directives.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_MCTARGETDESC_CPU0TARGETSTREAMER_H
#define CPU0_MCTARGETDESC_CPU0TARGETSTREAMER_H

#include "MCTargetDesc/Cpu0ELF.h"
#include "llvm/MC/MCStreamer.h"

namespace llvm {

/// `.option NAME` sets or clears one of the ELF header's flags.
struct Cpu0Option {
  StringLiteral Name;
  unsigned Flag;
  bool IsSet;
};

inline constexpr Cpu0Option Cpu0Options[] = {
    {"isa32I", ELF::EF_CPU0_32II, false},
    {"isa32II", ELF::EF_CPU0_32II, true},
    {"pic", ELF::EF_CPU0_PIC, true},
    {"s32calls", ELF::EF_CPU0_STACK_ARGUMENTS, true},
};

class Cpu0TargetStreamer : public MCTargetStreamer {
public:
  using MCTargetStreamer::MCTargetStreamer;

  virtual void emitOption(const Cpu0Option &Option) = 0;

  /// Emits the options that describe code for this subtarget.
  void emitOptions(const MCSubtargetInfo &STI, bool IsPIC);
};

MCTargetStreamer *createCpu0TargetAsmStreamer(MCStreamer &S,
                                              formatted_raw_ostream &OS,
                                              MCInstPrinter *Printer);
MCTargetStreamer *createCpu0TargetELFStreamer(MCStreamer &S,
                                              const MCSubtargetInfo &STI);

} // namespace llvm

#endif
