//===-- Cpu0TargetStreamer.cpp - Cpu0's own directives --------------------===//

#include "MCTargetDesc/Cpu0TargetStreamer.h"
#include "MCTargetDesc/Cpu0MCTargetDesc.h"
#include "llvm/MC/MCELFObjectWriter.h"
#include "llvm/MC/MCELFStreamer.h"
#include "llvm/Support/FormattedStream.h"

using namespace llvm;

void Cpu0TargetStreamer::emitOptions(const MCSubtargetInfo &STI, bool IsPIC) {
  unsigned Flags = IsPIC ? unsigned(ELF::EF_CPU0_PIC) : 0;
  if (STI.hasFeature(Cpu0::Feature32II))
    Flags |= ELF::EF_CPU0_32II;
  if (STI.hasFeature(Cpu0::FeatureStackArguments))
    Flags |= ELF::EF_CPU0_STACK_ARGUMENTS;
  for (const Cpu0Option &Option : Cpu0Options)
    if (bool(Flags & Option.Flag) == Option.IsSet)
      emitOption(Option);
}

namespace {

class Cpu0TargetAsmStreamer : public Cpu0TargetStreamer {
  raw_ostream &OS;

public:
  Cpu0TargetAsmStreamer(MCStreamer &S, raw_ostream &OS)
      : Cpu0TargetStreamer(S), OS(OS) {}

  void emitOption(const Cpu0Option &Option) override {
    OS << "\t.option\t" << Option.Name << '\n';
  }
};

class Cpu0TargetELFStreamer : public Cpu0TargetStreamer {
  unsigned Flags = ELF::EF_CPU0_ALWAYS;

public:
  Cpu0TargetELFStreamer(MCStreamer &S, const MCSubtargetInfo &STI)
      : Cpu0TargetStreamer(S) {
    emitOptions(STI, /*IsPIC=*/false);
  }

  void emitOption(const Cpu0Option &Option) final {
    Flags = Option.IsSet ? Flags | Option.Flag : Flags & ~Option.Flag;
  }

  void finish() override {
    static_cast<MCELFStreamer &>(Streamer).getWriter().setELFHeaderEFlags(
        Flags);
  }
};

} // namespace

MCTargetStreamer *llvm::createCpu0TargetAsmStreamer(MCStreamer &S,
                                                    formatted_raw_ostream &OS,
                                                    MCInstPrinter *) {
  return new Cpu0TargetAsmStreamer(S, OS);
}

MCTargetStreamer *
llvm::createCpu0TargetELFStreamer(MCStreamer &S, const MCSubtargetInfo &STI) {
  return new Cpu0TargetELFStreamer(S, STI);
}
