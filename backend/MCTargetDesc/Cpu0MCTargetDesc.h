//===-- Cpu0MCTargetDesc.h - Cpu0 below the code generator ------*- C++ -*-===//
//
// The MC layer knows instructions, registers and symbols, but no IR and no
// functions. The compiler, the assembler and the disassembler all stand on it.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_MCTARGETDESC_CPU0MCTARGETDESC_H
#define CPU0_MCTARGETDESC_CPU0MCTARGETDESC_H

#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCObjectWriter.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"

#define GET_REGINFO_ENUM
#include "Cpu0GenRegisterInfo.inc"

#define GET_INSTRINFO_ENUM
#include "Cpu0GenInstrInfo.inc"

#define GET_SUBTARGETINFO_ENUM
#include "Cpu0GenSubtargetInfo.inc"

namespace llvm {

class MCCodeEmitter;
class MCTargetOptions;
class Target;

inline StringRef getCpu0CPU(StringRef Requested) {
  return Requested.empty() ? "cpu032II" : Requested;
}

// Chapter 5.1
MCCodeEmitter *createCpu0MCCodeEmitter(const MCInstrInfo &MII, MCContext &Ctx);
MCAsmBackend *createCpu0AsmBackend(const Target &T, const MCSubtargetInfo &STI,
                                   const MCRegisterInfo &MRI,
                                   const MCTargetOptions &Options);
std::unique_ptr<MCObjectTargetWriter> createCpu0ELFObjectWriter();

} // namespace llvm

#endif
