//===-- Cpu0Fixups.h - Holes in encoded instructions ------------*- C++ -*-===//
//
// The encoder leaves a fixup where it cannot know a value yet. Once the
// sections are laid out, the assembler fills it in or passes it on as a
// relocation. Most kinds of fixup are simply that relocation's number.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_MCTARGETDESC_CPU0FIXUPS_H
#define CPU0_MCTARGETDESC_CPU0FIXUPS_H

#include "MCTargetDesc/Cpu0ELF.h"
#include "llvm/MC/MCFixup.h"

namespace llvm::Cpu0 {

/// For immediates such as `end - start`, which no relocation can express.
enum Fixups { fixup_simm16 = FirstTargetFixupKind, fixup_uimm16 };

} // namespace llvm::Cpu0

#endif
