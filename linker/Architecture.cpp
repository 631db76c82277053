//===-- Architecture.cpp - The list of machines ---------------------------===//

#include "linker/Architecture.h"
#include "backend/MCTargetDesc/Cpu0ELF.h"
#include "linker/Context.h"

using namespace llvm;

namespace cpu0::linker {

Architecture::Architecture(StringRef Name, uint32_t PageSize,
                           ArrayRef<RelocationKind> Kinds)
    : Name(Name), PageSize(PageSize) {
  for (const RelocationKind &Kind : Kinds)
    ByType[Kind.Type] = &Kind;
}

void Architecture::readAddends(Context &Ctx, const InputSection &Section,
                               MutableArrayRef<Relocation> All) const {
  Ctx.error(Section.File->Name + ": " + Name +
            " objects need RELA relocations, but this one has REL");
}

Expected<const Architecture &> findArchitecture(unsigned Machine) {
  switch (Machine) {
  case ELF::EM_CPU0:
    return cpu0Architecture();
  case ELF::EM_SPARC:
  case ELF::EM_SPARC32PLUS:
    return sparcArchitecture();
  }
  return createStringError(
      "is for another machine (" + ELF::convertEMachineToArchName(Machine) +
      ", number " + Twine(Machine) + "), not for Cpu0 or 32-bit SPARC");
}

} // namespace cpu0::linker
