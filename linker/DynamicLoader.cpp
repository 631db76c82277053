//===-- DynamicLoader.cpp - Linking at load time --------------------------===//

#include "linker/DynamicLoader.h"
#include "backend/MCTargetDesc/Cpu0ELF.h"
#include "linker/Context.h"
#include "linker/Libraries.h"
#include "llvm/Object/ELF.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {

/// Not 0, so that a relocation that is missed shows at once.
constexpr uint32_t DefaultBase = 0x100000;
constexpr size_t MaxModules = 4096;

static Error failure(StringRef File, const Twine &Cause) {
  return createStringError(File + ": " + Cause);
}

uint32_t LoadedModule::threadLocalBlock() const {
  const ElfSegment *Block = Elf.findSegment(PT_TLS);
  return Base + (Block ? Block->Address : 0);
}

// The table is two counts, the buckets, and each symbol's next in its chain.
const ElfSymbol *LoadedModule::find(StringRef Name) const {
  ArrayRef<uint8_t> Table = Elf.findSection(SHT_HASH)->Data;
  auto Word = [&](uint64_t Index) {
    return Index < Table.size() / 4
               ? support::endian::read32(&Table[4 * Index], Elf.Endian)
               : 0;
  };
  uint64_t Buckets = std::max(Word(0), 1U);
  size_t Count = Elf.DynamicSymbols.size(), Steps = 0;
  for (uint32_t I = Word(2 + object::hashSysV(Name) % Buckets);
       I && I < Count && Steps++ < Count; I = Word(2 + Buckets + I))
    if (Elf.DynamicSymbols[I].Name == Name)
      return &Elf.DynamicSymbols[I];
  return nullptr;
}

//===----------------------------------------------------------------------===//
// Finding the modules, and their places
//===----------------------------------------------------------------------===//

/// Why a module cannot be loaded beside \p Program, or nothing.
static StringRef whyUnfit(const ElfFile &Elf, const ElfFile *Program) {
  bool IsLibrary =
      Elf.Type == ET_DYN && !(Elf.dynamicValue(DT_FLAGS_1) & DF_1_PIE);
  if (Elf.Machine != EM_CPU0)
    return "is for another machine than Cpu0";
  if (!Elf.findSection(SHT_HASH) || !Elf.findSection(SHT_DYNAMIC))
    return "has no dynamic tables, or has lost its section headers";
  if (!Program)
    return IsLibrary ? "is a shared library, not a program" : "";
  if (!IsLibrary)
    return "is not a shared library";
  if (Elf.Endian != Program->Endian)
    return "has the other byte order than the program";
  if ((Elf.Flags ^ Program->Flags) & EF_CPU0_STACK_ARGUMENTS &&
      any_of(Elf.Sections, std::mem_fn(&ElfSection::holdsCode)))
    return "has the other calling convention than the program";
  return "";
}

Error DynamicLoader::addModule(MemoryBufferRef File,
                               const LoadedModule *NeededBy) {
  Expected<ElfFile> Elf = ElfFile::parse(File);
  if (!Elf)
    return Elf.takeError();
  StringRef Reason = whyUnfit(*Elf, NeededBy ? &Modules[0].Elf : nullptr);
  if (!Reason.empty())
    return failure(File.getBufferIdentifier(), Reason);
  if (Modules.size() == MaxModules)
    return failure(Modules[0].name(),
                   "needs more than " + Twine(MaxModules - 1) + " libraries");
  Modules.push_back({File, std::move(*Elf), NeededBy});
  return Error::success();
}

Error DynamicLoader::addLibrariesOf(LoadedModule &Module) {
  std::vector<std::string> Folders = Options.LibraryPaths;
  append_range(Folders, libraryFolders(Module.name(), Module.Elf));
  if (Module.NeededBy)
    append_range(Folders, libraryFolders(Modules[0].name(), Modules[0].Elf));
  for (StringRef Name : Module.Elf.dynamicStrings(DT_NEEDED)) {
    if (!ByName.contains(Name)) {
      std::optional<std::string> Path = findLibraryIn(Folders, Name);
      if (!Path)
        return failure(Module.name(),
                       "cannot find the library " + Name + " in '" +
                           join(Folders, "' or '") +
                           "'; name its folder with --library-path");
      if (Error E = openFile(*Path).moveInto(Buffers.emplace_back()))
        return E;
      if (Error E = addModule(*Buffers.back(), &Module))
        return E;
      ByName[Name] = &Modules.back();
    }
    Module.Needs.push_back(ByName[Name]);
  }
  return Error::success();
}

Error DynamicLoader::chooseBases() {
  uint64_t Free = 0;
  std::optional<uint32_t> Asked = Options.Base;
  for (LoadedModule &Module : Modules) {
    uint64_t Alignment = Arch->PageSize, Start = ~0U, Size = 0;
    for (const ElfSegment &S : Module.Elf.Segments)
      if (S.Type == PT_LOAD) {
        Alignment = std::max<uint64_t>(Alignment, S.Alignment);
        Start = std::min<uint64_t>(Start, S.Address);
        Size = std::max(Size, uint64_t(S.Address) + S.Size);
      }
    uint64_t Base = 0;
    if (Module.Elf.Type == ET_DYN) {
      Base = alignTo(std::max<uint64_t>(Free, Asked ? 0 : DefaultBase),
                     std::max<uint64_t>(Alignment, 0x10000));
      if (Asked && *Asked % Alignment)
        return failure(Module.name(), "its base must be a multiple of " +
                                          hex(Alignment) + ", not " +
                                          hex(*Asked));
      if (Asked && *Asked + Start < Free)
        return failure(Module.name(), "at the base " + hex(*Asked) +
                                          " it would overlap the program, "
                                          "which ends at " +
                                          hex(Free));
      Base = std::exchange(Asked, std::nullopt).value_or(Base);
    }
    Free = alignTo(Base + Size, Arch->PageSize);
    if (!isUInt<31>(Free))
      return failure(Module.name(),
                     "at the base " + hex(Base) + " it would end past 2 GiB");
    Module.Base = Base;
  }
  End = Free;
  return Error::success();
}

Error DynamicLoader::open(MemoryBufferRef Program) {
  Arch = &cpu0Architecture();
  if (Error E = addModule(Program, nullptr))
    return E;
  // Breadth first, which is also the order in which symbols are looked up.
  for (size_t I = 0; I != Modules.size(); ++I)
    if (Error E = addLibrariesOf(Modules[I]))
      return E;
  return chooseBases();
}

//===----------------------------------------------------------------------===//
// Relocating
//===----------------------------------------------------------------------===//

// The first module that defines a name wins: that is interposition.
DynamicLoader::Definition
DynamicLoader::lookUp(StringRef Name, const RelocationKind &Kind) const {
  for (const LoadedModule &Module : drop_begin(Modules, &Kind == Arch->Copy)) {
    const ElfSymbol *Sym = Module.find(Name);
    if (!Sym)
      continue;
    // An undefined function with a value has its address in the program's PLT,
    // for all but the calls, which that very entry makes.
    if (Sym->Where != ElfSymbol::Undefined ||
        (Sym->Value && &Kind != Arch->CallSlot))
      return {&Module, Sym};
  }
  return {};
}

/// No symbol stands for the module itself, and no module for a missing weak
/// one.
Expected<DynamicLoader::Definition>
DynamicLoader::resolve(const LoadedModule &Module, ElfRelocation R) const {
  if (!R.Symbol)
    return Definition{&Module};
  const ElfSymbol &Wanted = Module.Elf.DynamicSymbols[R.Symbol];
  Definition Found = lookUp(Wanted.Name, *Arch->findKind(R.Type));
  if (!Found.Module && Wanted.Binding != STB_WEAK)
    return failure(Module.name(), "undefined symbol " + quote(Wanted.Name) +
                                      ": no loaded module defines it");
  return Found;
}

static uint32_t addressOf(const LoadedModule &Module, const ElfSymbol &Sym) {
  if (Sym.Type == STT_TLS)
    return Module.threadLocalBlock() + Sym.Value;
  return (Sym.Where == ElfSymbol::Absolute ? 0 : Module.Base) + Sym.Value;
}

Error DynamicLoader::apply(const LoadedModule &Module, ElfRelocation R,
                           uint8_t *Place) {
  Expected<Definition> Found = resolve(Module, R);
  if (!Found)
    return Found.takeError();
  const RelocationKind &Kind = *Arch->findKind(R.Type);
  Operands O{0, R.Addend, Module.Base + R.Offset};
  O.B = Module.Base;
  O.TP = Modules[0].threadLocalBlock();
  if (Found->Module) {
    O.TLS = Found->Module->threadLocalBlock();
    O.S = Found->Symbol ? addressOf(*Found->Module, *Found->Symbol)
          : Kind.Value == Formula::Absolute ? O.B
                                            : O.TLS;
  }
  if (Explanation::Patch *Patch = notePatch(Module, R, *Found))
    describePatch(*Patch, Kind, O, Place, Module.Elf.Endian, &*Code);
  if (Error E = relocate(Kind, O, Place, Module.Elf.Endian))
    return failure(Module.name(), Twine(Kind.Name) + " at " + hex(O.P) + " " +
                                      toString(std::move(E)));
  return Error::success();
}

/// Whether a range of the file's addresses lies in one of its segments.
static bool holds(const LoadedModule &Module, uint32_t Start, uint32_t Size) {
  return any_of(Module.Elf.Segments, [&](const ElfSegment &S) {
    return S.Type == PT_LOAD && S.Size && Start >= S.Address &&
           uint64_t(Start - S.Address) + Size <= S.Size;
  });
}

Error DynamicLoader::copyVariable(ElfRelocation R,
                                  MutableArrayRef<uint8_t> Memory) {
  const LoadedModule &Program = Modules[0];
  const ElfSymbol &Copy = Program.Elf.DynamicSymbols[R.Symbol];
  Expected<Definition> Found = resolve(Program, R);
  if (!Found || !Found->Symbol)
    return Found.takeError();
  if (Found->Symbol->Size != Copy.Size ||
      !holds(*Found->Module, Found->Symbol->Value, Copy.Size) ||
      !holds(Program, R.Offset, Copy.Size))
    return failure(Found->Module->name(),
                   quote(Copy.Name) + " has " + Twine(Found->Symbol->Size) +
                       " bytes, but had " + Twine(Copy.Size) + " when " +
                       Program.name() + " was linked; link that again");
  uint32_t From = Found->Module->Base + Found->Symbol->Value;
  std::copy_n(&Memory[From], Copy.Size, &Memory[Program.Base + R.Offset]);
  if (Explanation::Patch *Patch = notePatch(Program, R, *Found))
    Patch->Route = "copies " + utostr(Copy.Size) + " bytes from " + hex(From);
  return Error::success();
}

Error DynamicLoader::relocateOne(const LoadedModule &Module, ElfRelocation R,
                                 bool IsLazy, MutableArrayRef<uint8_t> Memory) {
  const RelocationKind *Kind = Arch->findKind(R.Type);
  if (!Kind || R.Symbol >= Module.Elf.DynamicSymbols.size() ||
      !holds(Module, R.Offset, Kind->Place.Bytes) ||
      (Kind == Arch->Copy && Module.NeededBy))
    return failure(Module.name(), "is damaged: the relocation at " +
                                      hex(R.Offset) + " makes no sense");
  if (Kind == Arch->Copy)
    return copyVariable(R, Memory);
  uint8_t *Place = Memory.data() + Module.Base + R.Offset;
  if (Kind != Arch->CallSlot || !IsLazy)
    return apply(Module, R, Place);

  // The slot holds its lazy stub's address, which only has to move.
  Operands O{0, int32_t(readUnit(Kind->Place, Place, Module.Elf.Endian)),
             Module.Base + R.Offset};
  O.B = Module.Base;
  ByStub[O.B + O.A] = {&Module, R};
  if (Explanation::Patch *Patch = notePatch(Module, R, {})) {
    describePatch(*Patch, *Arch->Relative, O, Place, Module.Elf.Endian,
                  nullptr);
    Patch->Kind = Kind->Name;
    Patch->Route = "until the first call, the slot leads to a lazy stub";
  }
  return relocate(*Arch->Relative, O, Place, Module.Elf.Endian);
}

Error DynamicLoader::relocateAll(MutableArrayRef<uint8_t> Memory) {
  explainModules();
  // The program comes last, as it may copy a library's relocated data.
  for (const LoadedModule &Module : reverse(Modules)) {
    bool IsLazy =
        !Options.BindNow && !(Module.Elf.dynamicValue(DT_FLAGS) & DF_BIND_NOW);
    for (const ElfSection &Table : Module.Elf.Sections)
      if (Table.Flags & SHF_ALLOC)
        for (ElfRelocation R : Module.Elf.relocations(Table))
          if (Error E = relocateOne(Module, R, IsLazy, Memory))
            return E;
  }
  publishLibraries(Memory);
  if (Options.Explain.Format != ExplainOptions::Off)
    print(Story, Options.Explain);
  return Error::success();
}

Expected<Write> DynamicLoader::bind(uint32_t Stub) {
  auto Found = ByStub.find(Stub);
  if (Found == ByStub.end())
    return createStringError("a request to bind " + hex(Stub) +
                             ", which is no lazy stub");
  auto [Module, Slot] = Found->second;
  Write Bound{Module->Base + Slot.Offset, std::vector<uint8_t>(4)};
  support::endian::write32(Bound.Bytes.data(), Stub, Module->Elf.Endian);
  Story.Patches.clear();
  if (Error E = apply(*Module, Slot, Bound.Bytes.data()))
    return E;
  for (Explanation::Patch &Patch : Story.Patches) {
    Patch.Route = "bound now, at its first call";
    printText(Patch, outs());
  }
  return Bound;
}

//===----------------------------------------------------------------------===//
// Telling the run time, which runs the constructors
//===----------------------------------------------------------------------===//

/// A library comes after those that it needs.
static void listInStartOrder(const LoadedModule &Module,
                             DenseSet<const LoadedModule *> &Seen,
                             std::vector<uint32_t> &Words) {
  if (!Seen.insert(&Module).second)
    return;
  for (const LoadedModule *Needed : Module.Needs)
    listInStartOrder(*Needed, Seen, Words);
  if (!Module.NeededBy)
    return;
  const ElfFile &Elf = Module.Elf;
  auto Frames = find_if(Elf.Sections, [](const ElfSection &Section) {
    return Section.Name == ".eh_frame";
  });
  // This is struct Library, of runtime/port/libraries.c.
  Words.insert(
      Words.end(),
      {Module.Base + Elf.dynamicValue(DT_INIT_ARRAY),
       Elf.dynamicValue(DT_INIT_ARRAYSZ) / 4,
       Module.Base + Elf.dynamicValue(DT_FINI_ARRAY),
       Elf.dynamicValue(DT_FINI_ARRAYSZ) / 4,
       Frames == Elf.Sections.end() ? 0 : Module.Base + Frames->Address});
}

Write DynamicLoader::libraryList() const {
  std::vector<uint32_t> Words = {uint32_t(Modules.size() - 1)};
  DenseSet<const LoadedModule *> Seen;
  listInStartOrder(Modules[0], Seen, Words);
  Write List{End, std::vector<uint8_t>(4 * Words.size())};
  FieldWriter{List.Bytes.data(), Modules[0].Elf.Endian}.words(Words);
  return List;
}

void DynamicLoader::publishLibraries(MutableArrayRef<uint8_t> Memory) const {
  const LoadedModule &Program = Modules[0];
  const ElfSymbol *Pointer = Program.find(LibraryListSymbol);
  if (Pointer && Pointer->Where == ElfSymbol::InSection &&
      holds(Program, Pointer->Value, 4))
    support::endian::write32(&Memory[Program.Base + Pointer->Value], End,
                             Program.Elf.Endian);
}

} // namespace cpu0::linker
