//===-- Cpu0TargetObjectFile.cpp - Which section a global goes in ---------===//
//
// The linker gathers .sdata and .sbss around the global pointer. What is in
// them takes one instruction to reach, in place of three.
//
//===----------------------------------------------------------------------===//

#include "Cpu0TargetObjectFile.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

static cl::opt<bool>
    UseSmallSection("cpu0-use-small-section",
                    cl::desc("Put small globals near the global pointer"));
static cl::opt<unsigned>
    SmallLimit("cpu0-ssection-threshold",
               cl::desc("The largest small global, in bytes (default: 8)"),
               cl::init(8));

void Cpu0TargetObjectFile::Initialize(MCContext &Ctx, const TargetMachine &TM) {
  TargetLoweringObjectFileELF::Initialize(Ctx, TM);

  // Chapter 12.1: Exception tables hold distances, which need no relocating at
  // load time. What may be in another library is reached through a pointer.
  LSDAEncoding = dwarf::DW_EH_PE_pcrel | dwarf::DW_EH_PE_sdata4;
  PersonalityEncoding = TTypeEncoding = LSDAEncoding | dwarf::DW_EH_PE_indirect;
  SupportDebugThreadLocalLocation = false;
}

/// Another file may have been compiled with another limit, so only our own
/// definitions count, and only if no other can replace them.
bool Cpu0TargetObjectFile::isSmallData(const GlobalValue *Global) {
  const auto *Variable = dyn_cast<GlobalVariable>(Global);
  return UseSmallSection && Variable &&
         Variable->isStrongDefinitionForLinker() && !Variable->isConstant() &&
         !Variable->isThreadLocal() && !Variable->hasSection() &&
         !Variable->hasComdat() &&
         Variable->getDataLayout().getTypeAllocSize(Variable->getValueType()) <=
             SmallLimit;
}

MCSection *
Cpu0TargetObjectFile::SelectSectionForGlobal(const GlobalObject *Global,
                                             SectionKind Kind,
                                             const TargetMachine &TM) const {
  if (!isSmallData(Global))
    return TargetLoweringObjectFileELF::SelectSectionForGlobal(Global, Kind,
                                                               TM);
  constexpr unsigned Flags = ELF::SHF_ALLOC | ELF::SHF_WRITE;
  return Kind.isBSS()
             ? getContext().getELFSection(".sbss", ELF::SHT_NOBITS, Flags)
             : getContext().getELFSection(".sdata", ELF::SHT_PROGBITS, Flags);
}
