//===-- Loader.cpp - From a file to a machine that is ready ---------------===//

#include "simulator/Loader.h"
#include "backend/MCTargetDesc/Cpu0ELF.h"
#include "runtime/port/ports.h"
#include "simulator/HexImage.h"
#include "simulator/LinkingLoader.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ELF.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::sim {

static constexpr uint32_t DefaultMemorySize = 256 << 20;
static constexpr uint32_t MaxStackSize = 8 << 20, StackGuardSize = 64 << 10;
static constexpr uint32_t NullRegionSize = 64 << 10;

static Error failure(MemoryBufferRef File, const Twine &Cause) {
  return createStringError(File.getBufferIdentifier() + ": " + Cause);
}

namespace {

/// What loading needs of an ELF file, in the host's byte order.
struct Executable {
  struct Segment {
    uint32_t Address, LoadAddress, Size, Flags;
    ArrayRef<uint8_t> Bytes;
  };
  endianness Order;
  uint32_t Type, Flags, Entry;
  std::vector<Segment> Segments;
};

} // namespace

template <typename ELFT> static Expected<Executable> parse(StringRef Bytes) {
  auto Elf = object::ELFFile<ELFT>::create(Bytes);
  if (!Elf)
    return createStringError("truncated ELF file: " +
                             toString(Elf.takeError()));
  const auto &Header = Elf->getHeader();
  if (Header.e_machine != EM_CPU0 || Header.getFileClass() != ELFCLASS32)
    return createStringError("an ELF file for another machine (" +
                             convertEMachineToArchName(Header.e_machine) +
                             "), not for Cpu0");
  auto Headers = Elf->program_headers();
  if (!Headers)
    return createStringError("truncated or damaged ELF file: " +
                             toString(Headers.takeError()));
  Executable Result{ELFT::Endianness, Header.e_type, Header.e_flags,
                    Header.e_entry};
  for (const auto &S : *Headers) {
    if (S.p_type != PT_LOAD || !S.p_memsz)
      continue;
    if (uint64_t(S.p_offset) + S.p_filesz > Bytes.size())
      return createStringError("truncated ELF file: a segment ends past it");
    if (S.p_filesz > S.p_memsz)
      return createStringError("damaged ELF file: a segment holds more bytes "
                               "than its size");
    Result.Segments.push_back(
        {S.p_vaddr, S.p_paddr, S.p_memsz, S.p_flags,
         arrayRefFromStringRef(Bytes.substr(S.p_offset, S.p_filesz))});
  }
  return Result;
}

static Expected<Executable> parseElf(MemoryBufferRef File) {
  StringRef Bytes = File.getBuffer();
  auto Result = object::getElfArchType(Bytes).second == ELFDATA2LSB
                    ? parse<object::ELF32LE>(Bytes)
                    : parse<object::ELF32BE>(Bytes);
  if (!Result)
    return failure(File, toString(Result.takeError()));
  return Result;
}

Error reserve(Machine &M, MemoryBufferRef For, uint64_t Start, uint32_t Size,
              uint32_t Flags) {
  uint64_t End = Start + Size;
  if (End > M.RAM.size())
    return failure(For,
                   formatv("a segment ends at {0:x}, past the end of memory, "
                           "{1:x}; --memory gives more",
                           End, M.RAM.size()));
  if ((Flags & PF_X) && Start >= Memory::CodeLimit)
    return failure(For, "code must lie in the first 256 MiB");
  M.RAM.permit(Start, Size,
               (Flags & PF_R ? Memory::Readable : 0) |
                   (Flags & PF_W ? Memory::Writable : 0) |
                   (Flags & PF_X ? Memory::Executable : 0));
  M.Map.HeapStart =
      std::max<uint32_t>(M.Map.HeapStart, alignTo(End, Memory::PageSize));
  return Error::success();
}

// It comes first, unless a linker script puts other data before it.
void findBootBlock(Machine &M, uint32_t Start, uint32_t Size) {
  for (uint64_t At = alignTo(Start, 4);
       !M.Map.BootBlock && At + sizeof(Cpu0BootBlock) <= Start + Size; At += 4)
    if (M.RAM.peekNumber(At) == CPU0_BOOT_MAGIC &&
        !M.RAM.peekNumber(At + offsetof(Cpu0BootBlock, Hosted)))
      M.Map.BootBlock = At;
}

Error mapModule(Program &P, Module Added) {
  Expected<Executable> Elf = parseElf(Added.File);
  if (!Elf)
    return Elf.takeError();
  Machine &M = *P.Guest;
  for (const Executable::Segment &S : Elf->Segments) {
    uint64_t Start = uint64_t(S.Address) + Added.Bias;
    uint64_t Copy = uint64_t(S.LoadAddress) + Added.Bias;
    if (Error E = reserve(M, Added.File, Start, S.Size, S.Flags))
      return E;
    M.RAM.poke(Start, S.Bytes);
    if (Copy != Start) { // Start-up code may copy it from there.
      if (Error E = reserve(M, Added.File, Copy, S.Bytes.size(), PF_R))
        return E;
      M.RAM.poke(Copy, S.Bytes);
    }
    if (S.Flags & PF_W)
      findBootBlock(M, Start, S.Bytes.size());
  }
  P.Modules.push_back(Added);
  return Error::success();
}

Program makeMachine(endianness Order, uint32_t Flags,
                    const LoadOptions &Options, Host &World) {
  // The textbook's files have no flags, and may use every instruction.
  bool FirstCpu = (Flags & EF_CPU0_ALWAYS) && !(Flags & EF_CPU0_32II);
  return {std::make_unique<Machine>(
      Options.MemorySize.value_or(DefaultMemorySize), Order,
      Options.Model.value_or(FirstCpu ? Cpu::Cpu032I : Cpu::Cpu032II), World)};
}

Error setEntry(Machine &M, MemoryBufferRef For, uint32_t Entry) {
  M.State.Pc = Entry;
  if (M.canExecute(Entry))
    return Error::success();
  return failure(For, formatv("its entry point, {0:x}, is not in its code; "
                              "is _start defined?",
                              Entry));
}

Expected<Program> startLoading(Module First, const LoadOptions &Options,
                               Host &World) {
  MemoryBufferRef File = First.File;
  Expected<Executable> Elf = parseElf(File);
  if (!Elf)
    return Elf.takeError();
  if (Elf->Segments.empty())
    return failure(File, "the ELF file has no segment to load");
  if (Options.Order && *Options.Order != Elf->Order)
    return failure(File, "its byte order is not the one that --endian gives");

  Program P = makeMachine(Elf->Order, Elf->Flags, Options, World);
  if (Error E = mapModule(P, First))
    return E;
  if (Error E = setEntry(*P.Guest, File, Elf->Entry + First.Bias))
    return E;
  return P;
}

/// Puts the strings and argv at the top of memory, and returns argv.
static uint32_t pushArguments(Memory &RAM, ArrayRef<std::string> Arguments) {
  uint32_t Top = RAM.size();
  SmallVector<uint32_t> Pointers;
  for (const std::string &Argument : Arguments) {
    Top -= Argument.size() + 1;
    RAM.poke(Top, arrayRefFromStringRef(Argument));
    Pointers.push_back(Top);
  }
  Top = alignDown(Top - 4 * (Pointers.size() + 1), 8);
  for (auto [Index, Pointer] : enumerate(Pointers))
    RAM.pokeWord(Top + 4 * Index, Pointer);
  return Top;
}

/// A program with start-up code of its own may put its stack anywhere.
static void openSpareMemory(Machine &M) {
  bool UsesNull = M.RAM.permissions(0) & Memory::Readable;
  for (uint32_t Page = UsesNull ? 0 : NullRegionSize; Page < M.RAM.size();
       Page += Memory::PageSize)
    if (!M.RAM.permissions(Page))
      M.RAM.permit(Page, Memory::PageSize, Memory::Writable);
  M.State.Registers[reg::SP] = M.RAM.size() - 16;
}

Error finishLoading(Program &P, ArrayRef<std::string> Arguments) {
  Machine &M = *P.Guest;
  Layout &Map = M.Map;
  if (!Map.BootBlock) {
    openSpareMemory(M);
    return Error::success();
  }

  // From the top: the arguments, the stack, a gap, and the heap.
  uint64_t Needed = 16;
  for (const std::string &Argument : Arguments)
    Needed += Argument.size() + 5;
  Needed = alignTo(Needed + std::min(MaxStackSize, M.RAM.size() / 8),
                   Memory::PageSize);
  if (Map.HeapStart + StackGuardSize + Needed > M.RAM.size())
    return failure(P.Modules.front().File,
                   "no room is left for the stack; --memory gives more");
  Map.StackBottom = M.RAM.size() - Needed;
  Map.HeapLimit = Map.StackBottom - StackGuardSize;
  Map.HeapEnd = Map.HeapStart;
  M.RAM.permit(Map.StackBottom, Needed, Memory::Writable);

  uint32_t Top = pushArguments(M.RAM, Arguments);
  M.State.Registers[reg::SP] = Top;
  auto Set = [&](size_t Field, uint32_t Value) {
    M.RAM.pokeWord(Map.BootBlock + Field, Value);
  };
  Set(offsetof(Cpu0BootBlock, Hosted), true);
  Set(offsetof(Cpu0BootBlock, StackTop), Top);
  Set(offsetof(Cpu0BootBlock, ArgumentCount), Arguments.size());
  Set(offsetof(Cpu0BootBlock, Arguments), Top);
  return Error::success();
}

static void openFlatMemory(Memory &RAM) {
  for (uint32_t Page = 0; Page < std::min(RAM.size(), ReferenceMemorySize);
       Page += Memory::PageSize)
    if (!RAM.permissions(Page))
      std::fill_n(RAM.data() + Page, Memory::PageSize, 0xff);
  RAM.permit(0, RAM.size(), Memory::Writable | Memory::Executable);
}

static Expected<Program> loadImage(MemoryBufferRef File,
                                   const LoadOptions &Options, Host &World) {
  uint32_t Size = Options.MemorySize.value_or(ReferenceMemorySize);
  StringRef Name = File.getBufferIdentifier();
  auto Pieces = parseHexImage(File, Size);
  if (!Pieces && !Name.ends_with_insensitive(".hex"))
    return failure(File, "neither an ELF program nor a hex image (" +
                             toString(Pieces.takeError()) + ")");
  if (!Pieces)
    return Pieces.takeError();
  if (Pieces->empty())
    return failure(File, "the file holds no program: it is empty");
  if (Options.Arguments.size() > 1)
    return failure(File, "an image takes no arguments; run the ELF file");

  std::optional<endianness> Order = Options.Order;
  if (!Order)
    if (Error E = readImageByteOrder(Name).moveInto(Order))
      return E;
  Program P;
  P.OrderGuessed = !Order;
  P.Guest =
      std::make_unique<Machine>(Size, Order.value_or(endianness::big),
                                Options.Model.value_or(Cpu::Cpu032II), World);
  Memory &RAM = P.Guest->RAM;
  openFlatMemory(RAM);
  for (const ImagePiece &Piece : *Pieces)
    RAM.poke(Piece.Address, Piece.Bytes);
  return P;
}

Expected<Program> loadAsImage(MemoryBufferRef File, const LoadOptions &Options,
                              Host &World) {
  if (!File.getBuffer().starts_with(ElfMagic))
    return loadImage(File, Options, World);
  if (isObject(File) || isDynamic(File))
    return failure(File,
                   "needs a loader, which an image lacks; link it statically");
  if (Options.Arguments.size() > 1)
    return failure(File, "an image takes no arguments");
  LoadOptions Reference = Options;
  Reference.MemorySize = ReferenceMemorySize;
  Expected<Program> P = startLoading({File}, Reference, World);
  if (!P)
    return P;
  Machine &M = *P->Guest;
  if (!(M.RAM.permissions(0) & Memory::Executable))
    return failure(File, "it has no code at address 0, where an image starts");
  M.State.Pc = 0;
  M.Map = {};
  openFlatMemory(M.RAM);
  return P;
}

Expected<Program> load(MemoryBufferRef File, const LoadOptions &Options,
                       Host &World) {
  if (!isObject(File) && !File.getBuffer().starts_with(ElfMagic))
    return loadImage(File, Options, World);
  Expected<Program> P = isObject(File) ? loadObjects(File, Options, World)
                        : isDynamic(File)
                            ? loadDynamic(File, Options, World)
                            : startLoading({File}, Options, World);
  if (P)
    if (Error E = finishLoading(*P, Options.Arguments))
      return E;
  return P;
}

} // namespace cpu0::sim
