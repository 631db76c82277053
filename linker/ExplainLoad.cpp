//===-- ExplainLoad.cpp - Gathering the story of a load -------------------===//

#include "linker/Context.h"
#include "linker/DynamicLoader.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {

static Explanation::Segment describeSegment(const LoadedModule &Module,
                                            const ElfSegment &S) {
  std::string Name = Module.name().str();
  Explanation::Segment Shown{sys::path::filename(Name).str() + ": " +
                                 describePermissions(S.Flags),
                             Module.Base + S.Address, S.Size};
  for (const ElfSection &Section : Module.Elf.Sections) {
    if (!(Section.Flags & SHF_ALLOC) || Section.Address - S.Address >= S.Size)
      continue;
    uint32_t Address = Module.Base + Section.Address;
    Shown.Sections.push_back(
        {Section.Name.str(),
         Address,
         Section.Size,
         {{Name, Section.Name.str(), Name, Address, Section.Size}}});
  }
  return Shown;
}

void DynamicLoader::explainModules() {
  if (Options.Explain.Format == ExplainOptions::Off)
    return;
  Code.emplace(Arch->triple(Modules[0].Elf.Endian));
  Story.Title = "Loading '" + Modules[0].name().str() + "'";
  Story.ReasonsTitle = "The modules, in the order in which they are searched";
  for (const LoadedModule &Module : Modules) {
    if (!Options.Explain.wantsFile(Module.name()))
      continue;
    std::string Why = Module.NeededBy
                          ? Module.NeededBy->name().str() + " needs it"
                          : "it is the program";
    Story.Reasons.push_back(
        {Module.name().str(), Why + "; its base B is " + hex(Module.Base)});
    for (const ElfSegment &S : Module.Elf.Segments)
      if (S.Type == PT_LOAD)
        Story.Segments.push_back(describeSegment(Module, S));
  }
}

/// Returns a record for the caller to finish, or null if none is wanted.
Explanation::Patch *DynamicLoader::notePatch(const LoadedModule &Module,
                                             ElfRelocation R,
                                             const Definition &Found) {
  if (Options.Explain.Format == ExplainOptions::Off)
    return nullptr;
  StringRef Name = Module.Elf.DynamicSymbols[R.Symbol].Name;
  if (!Options.Explain.wantsFile(Module.name()) &&
      !Options.Explain.wantsSymbol(Name))
    return nullptr;

  Explanation::Patch Patch{Module.name().str(), Arch->findKind(R.Type)->Name,
                           R.Symbol ? quote(Name) : "its own module"};
  Patch.Address = Module.Base + R.Offset;
  if (Found.Symbol)
    Patch.Symbol += " of " + Found.Module->name().str();
  for (const ElfSection &Section : Module.Elf.Sections) {
    uint32_t Offset = R.Offset - Section.Address;
    if (!(Section.Flags & SHF_ALLOC) || Offset >= Section.Size)
      continue;
    Patch.Place += (":(" + Section.Name + "+" + hex(Offset) + ")").str();
    if (Section.Name.starts_with(".got") &&
        Options.Explain.Format == ExplainOptions::Html)
      Story.Entries.push_back({Section.Name.str(), Patch.Symbol,
                               R.Symbol ? quote(Name) : "B + " + hex(R.Addend),
                               Patch.Address});
  }
  return &Story.Patches.emplace_back(std::move(Patch));
}

} // namespace cpu0::linker
