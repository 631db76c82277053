//===-- GarbageCollection.cpp - --gc-sections -----------------------------===//
//
// Sections are the nodes of a graph, and relocations its edges. Whatever cannot
// be reached from the entry point and a few other roots is dropped.
//
//===----------------------------------------------------------------------===//

#include "linker/Phases.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {

/// Whether something uses a section without any relocation to say so.
static bool isRoot(const InputSection &Section) {
  return Section.Flags & SHF_GNU_RETAIN ||
         (Section.Rule && Section.Rule->IsKeep) ||
         is_contained(
             {SHT_INIT_ARRAY, SHT_FINI_ARRAY, SHT_PREINIT_ARRAY, SHT_NOTE},
             Section.Type) ||
         is_contained({".vectors", ".data.boot", ".init", ".fini"},
                      Section.Name);
}

void collectGarbage(Context &Ctx) {
  std::vector<InputSection *> Work;
  auto Reach = [&](InputSection *Section) {
    if (Section && Section->Fate == InputSection::Unreached) {
      Section->Fate = InputSection::Kept;
      Work.push_back(Section);
    }
  };

  // Debug and unwinding tables describe every function, but keep none alive.
  for (InputSection *Section : Ctx.Sections)
    if (Section->isKept() && Section->isLoaded() && !Section->isEhFrame() &&
        Section->File != &Ctx.Internal) {
      Section->Fate = InputSection::Unreached;
      if (isRoot(*Section))
        Reach(Section);
    }
  for (const Symbol *Sym : Ctx.Roots)
    Reach(Sym->Section);
  for (const Symbol *Sym : Ctx.DynamicSymbols)
    Reach(Sym->Section);

  while (!Work.empty()) {
    InputSection &Section = *Work.back();
    Work.pop_back();
    for (const Relocation &R : Ctx.relocations(Section))
      Reach(R.Sym->Section);
    for (const Attachment *A = Section.Attachments; A; A = A->Next)
      for (const Relocation &R : A->Relocations)
        Reach(R.Sym->Section);
    if (Section.Comdat)
      for_each(Section.Comdat->Members, Reach);
  }

  if (Ctx.Opts.PrintGcSections)
    for (const InputSection *Section : Ctx.Sections)
      if (Section->Fate == InputSection::Unreached && Section->Size)
        outs() << "removing unused section " << Section->File->Name << ":("
               << Section->Name << ")\n";
}

} // namespace cpu0::linker
