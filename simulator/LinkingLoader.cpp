//===-- LinkingLoader.cpp - Programs that are linked as they are loaded ---===//
//
// The linker's library decides what goes where; this gives it the memory.
//
//===----------------------------------------------------------------------===//

#include "simulator/LinkingLoader.h"
#include "backend/MCTargetDesc/Cpu0ELF.h"
#include "linker/DynamicLoader.h"
#include "linker/ObjectLoader.h"
#include "llvm/BinaryFormat/Magic.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::sim {

/// The machine's vectors do not move with a program, so they jump to its own.
static void forwardVectors(Machine &M, uint32_t Base) {
  constexpr uint32_t Jmp = 0x36000000, Vectors = 3;
  if (!Base || !M.canExecute(Base) || !isInt<24>(Base - 4))
    return;
  for (uint32_t I = 0; I != Vectors; ++I)
    M.RAM.pokeWord(4 * I, Jmp | (Base - 4));
  M.RAM.permit(0, 4 * Vectors, Memory::Executable);
}

bool isDynamic(MemoryBufferRef File) {
  auto Elf = expectedToOptional(linker::ElfFile::parse(File, /*Tables=*/false));
  return Elf && Elf->findSegment(PT_DYNAMIC);
}

Expected<Program> loadDynamic(MemoryBufferRef File, const LoadOptions &Options,
                              Host &World) {
  auto Loader = std::make_shared<linker::DynamicLoader>(Options.Linking);
  if (Error E = Loader->open(File))
    return E;
  uint32_t Base = Loader->modules()[0].Base;
  Expected<Program> P = startLoading({File, Base}, Options, World);
  if (!P)
    return P;
  Machine &M = *P->Guest;
  for (const linker::LoadedModule &Library : drop_begin(Loader->modules()))
    if (Error E = mapModule(*P, {Library.File, Library.Base}))
      return E;

  linker::Write List = Loader->libraryList();
  if (Error E = reserve(M, File, List.Address, List.Bytes.size(), PF_R))
    return E;
  M.RAM.poke(List.Address, List.Bytes);
  if (Error E = Loader->relocateAll({M.RAM.data(), M.RAM.size()}))
    return E;
  forwardVectors(M, Base);

  P->Owner = Loader;
  M.OnBind = [Loader, &M](uint32_t Stub) -> Error {
    Expected<linker::Write> Slot = Loader->bind(Stub);
    if (Slot)
      M.write(Slot->Address, Slot->Bytes);
    return Slot.takeError();
  };
  return P;
}

bool isObject(MemoryBufferRef File) {
  return is_contained({file_magic::elf_relocatable, file_magic::archive},
                      identify_magic(File.getBuffer()));
}

Expected<Program> loadObjects(MemoryBufferRef First, const LoadOptions &Options,
                              Host &World) {
  std::vector<std::string> Arguments = Options.Objects;
  if (Arguments.empty())
    Arguments.push_back(First.getBufferIdentifier().str());
  if (Options.Linking.Base)
    Arguments.push_back("-Ttext=" + linker::hex(*Options.Linking.Base));
  if (Options.Order)
    Arguments.push_back(*Options.Order == endianness::big ? "-EB" : "-EL");
  Expected<linker::Options> Link = linker::Options::parse(Arguments);
  if (!Link)
    return Link.takeError();
  Link->Output = First.getBufferIdentifier();
  Link->Explain = Options.Linking.Explain;

  linker::ObjectLoader Loader(std::move(*Link));
  if (Error E = Loader.open())
    return E;
  Program P = makeMachine(Loader.endian(), Loader.flags(), Options, World);
  Machine &M = *P.Guest;
  std::optional<uint32_t> Data;
  if (Error E = Loader.load([&](uint32_t Address, uint32_t Size,
                                uint32_t Flags) -> Expected<uint8_t *> {
        if (Error E = reserve(M, First, Address, Size, Flags))
          return E;
        if (Flags & PF_W && !Data)
          Data = Address;
        return M.RAM.data() + Address;
      }))
    return E;
  if (Loader.machine() != EM_CPU0)
    return createStringError(First.getBufferIdentifier() +
                             ": is for another machine than Cpu0, so it is "
                             "loaded, as --explain shows, but cannot run");
  if (Data)
    findBootBlock(M, *Data, std::min(Memory::PageSize, M.RAM.size() - *Data));

  std::shared_ptr<MemoryBuffer> Description;
  if (Error E = Loader.describe().moveInto(Description))
    return E;
  P.Modules.push_back({*Description});
  P.Owner = Description;
  if (Error E = setEntry(M, First, Loader.entry()))
    return E;
  return P;
}

} // namespace cpu0::sim
