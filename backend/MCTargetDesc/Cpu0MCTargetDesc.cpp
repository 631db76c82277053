//===-- Cpu0MCTargetDesc.cpp - Registers the MC layer ---------------------===//

#include "MCTargetDesc/Cpu0MCTargetDesc.h"
#include "MCTargetDesc/Cpu0InstPrinter.h"
#include "MCTargetDesc/Cpu0MCAsmInfo.h"
#include "MCTargetDesc/Cpu0TargetStreamer.h"
#include "TargetInfo/Cpu0TargetInfo.h"
#include "llvm/MC/MCDwarf.h"
#include "llvm/MC/TargetRegistry.h"

#define GET_INSTRINFO_MC_DESC
#include "Cpu0GenInstrInfo.inc"

#define GET_REGINFO_MC_DESC
#include "Cpu0GenRegisterInfo.inc"

#define GET_SUBTARGETINFO_MC_DESC
#include "Cpu0GenSubtargetInfo.inc"

using namespace llvm;

static MCInstrInfo *createInstrInfo() {
  auto *Info = new MCInstrInfo();
  InitCpu0MCInstrInfo(Info);
  return Info;
}

static MCRegisterInfo *createRegisterInfo(const Triple &) {
  auto *Info = new MCRegisterInfo();
  InitCpu0MCRegisterInfo(Info, /*RA=*/Cpu0::LR);
  return Info;
}

static MCSubtargetInfo *createSubtargetInfo(const Triple &TT, StringRef CPU,
                                            StringRef Features) {
  CPU = getCpu0CPU(CPU);
  return createCpu0MCSubtargetInfoImpl(TT, CPU, /*TuneCPU=*/CPU, Features);
}

// Chapter 3.1
static MCAsmInfo *createAsmInfo(const MCRegisterInfo &MRI, const Triple &TT,
                                const MCTargetOptions &) {
  auto *Info = new Cpu0MCAsmInfo(TT);
  // On entry to a function, its frame begins at $sp.
  Info->addInitialFrameState(MCCFIInstruction::cfiDefCfa(
      nullptr, MRI.getDwarfRegNum(Cpu0::SP, true), 0));
  return Info;
}

// Chapter 3.2
static MCInstPrinter *createInstPrinter(const Triple &, unsigned Variant,
                                        const MCAsmInfo &MAI,
                                        const MCInstrInfo &MII,
                                        const MCRegisterInfo &MRI) {
  return new Cpu0InstPrinter(MAI, MII, MRI);
}

extern "C" void LLVMInitializeCpu0TargetMC() {
  for (Target *T : {&getTheCpu0Target(), &getTheCpu0elTarget()}) {
    TargetRegistry::RegisterMCInstrInfo(*T, createInstrInfo);
    TargetRegistry::RegisterMCRegInfo(*T, createRegisterInfo);
    TargetRegistry::RegisterMCSubtargetInfo(*T, createSubtargetInfo);
    TargetRegistry::RegisterMCAsmInfo(*T, createAsmInfo);         // Chapter 3.1
    TargetRegistry::RegisterMCInstPrinter(*T, createInstPrinter); // Chapter 3.2

    // Chapter 5.1
    TargetRegistry::RegisterMCCodeEmitter(*T, createCpu0MCCodeEmitter);
    TargetRegistry::RegisterMCAsmBackend(*T, createCpu0AsmBackend);
    TargetRegistry::RegisterAsmTargetStreamer(*T, createCpu0TargetAsmStreamer);
    TargetRegistry::RegisterObjectTargetStreamer(*T,
                                                 createCpu0TargetELFStreamer);
  }
}
