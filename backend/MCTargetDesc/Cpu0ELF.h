//===-- Cpu0ELF.h - Cpu0's numbers in ELF files -----------------*- C++ -*-===//
//
// A target inside LLVM's tree keeps these in llvm/BinaryFormat/ELF.h.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_MCTARGETDESC_CPU0ELF_H
#define CPU0_MCTARGETDESC_CPU0ELF_H

#include "llvm/ADT/StringRef.h"
#include "llvm/BinaryFormat/ELF.h"

namespace llvm::ELF {

enum : unsigned { EM_CPU0 = 999 };

/// The header's e_flags.
enum : unsigned {
  EF_CPU0_PIC = 0x2,
  EF_CPU0_ALWAYS = 0x100, // Tells our objects from the textbook's.
  EF_CPU0_STACK_ARGUMENTS = 0x200,
  EF_CPU0_32II = 0x400,
};

enum : unsigned {
#define CPU0_RELOCATION(Name, Number) R_CPU0_##Name = Number,
#include "Cpu0Relocations.def"
};

/// Returns an empty name for a number that is no relocation.
inline StringRef getCpu0RelocationName(unsigned Type) {
  switch (Type) {
#define CPU0_RELOCATION(Name, Number)                                          \
  case Number:                                                                 \
    return "R_CPU0_" #Name;
#include "Cpu0Relocations.def"
  }
  return "";
}

} // namespace llvm::ELF

#endif
