//===-- Cpu0Operators.h - %hi, %lo and their like ---------------*- C++ -*-===//
//
// An operator asks for a part of an address that only the linker will know. We
// name each by the relocation that it becomes, and that one number serves as a
// machine operand's flag, an MC expression's specifier and a fixup's kind.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_MCTARGETDESC_CPU0OPERATORS_H
#define CPU0_MCTARGETDESC_CPU0OPERATORS_H

#include "MCTargetDesc/Cpu0ELF.h"
#include <utility>

namespace llvm::Cpu0 {

inline constexpr std::pair<unsigned, const char *> Operators[] = {
    {ELF::R_CPU0_HI16, "hi"},
    {ELF::R_CPU0_LO16, "lo"},
    {ELF::R_CPU0_HA16, "ha"},
    {ELF::R_CPU0_GPREL16, "gp_rel"},
    {ELF::R_CPU0_GOT16, "got"},
    {ELF::R_CPU0_GOT_HI16, "got_hi"},
    {ELF::R_CPU0_GOT_LO16, "got_lo"},
    {ELF::R_CPU0_CALL16, "call16"},

    // Chapter 12.1
    {ELF::R_CPU0_TLS_GD, "tlsgd"},
    {ELF::R_CPU0_TLS_LDM, "tlsldm"},
    {ELF::R_CPU0_TLS_DTP_HI16, "dtp_hi"},
    {ELF::R_CPU0_TLS_DTP_LO16, "dtp_lo"},
    {ELF::R_CPU0_TLS_GOTTPREL, "gottprel"},
    {ELF::R_CPU0_TLS_TP_HI16, "tp_hi"},
    {ELF::R_CPU0_TLS_TP_LO16, "tp_lo"},
};

} // namespace llvm::Cpu0

#endif
