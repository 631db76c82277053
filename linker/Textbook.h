//===-- Textbook.h - Objects from the textbook's compiler -------*- C++ -*-===//
//
// They have no ELF flags, and REL relocations: the addend lies in the field.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_LINKER_TEXTBOOK_H
#define CPU0_LINKER_TEXTBOOK_H

#include "linker/Context.h"

namespace cpu0::linker {

/// Reports an object that would not run rightly, with the reason.
void checkTextbookObject(Context &Ctx, const InputFile &File,
                         const ElfFile &Elf);

void readTextbookAddends(const InputSection &Section,
                         llvm::MutableArrayRef<Relocation> All,
                         llvm::endianness Endian);

} // namespace cpu0::linker

#endif
