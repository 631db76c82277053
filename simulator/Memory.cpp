//===-- Memory.cpp - The guest's address space ----------------------------===//

#include "simulator/Memory.h"
#include "llvm/Support/ErrorHandling.h"
#include <sys/mman.h>

using namespace llvm;

namespace cpu0::sim {

static constexpr int Untouched = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
static constexpr uint64_t AddressSpace = uint64_t(1) << 32;

[[noreturn]] static void outOfMemory() {
  reportFatalUsageError("the host has too little memory; try a lower --memory");
}

Mapping::Mapping(size_t Size) {
  void *Start = mmap(nullptr, Size, PROT_READ | PROT_WRITE, Untouched, -1, 0);
  if (Start == MAP_FAILED)
    outOfMemory();
  Bytes = {static_cast<uint8_t *>(Start), Unmap{Size}};
}

Mapping Mapping::reserve(uintptr_t Address, size_t Size) {
  auto *Wanted = reinterpret_cast<void *>(Address);
  void *Start = mmap(Wanted, Size, PROT_NONE, Untouched, -1, 0);
  Mapping Result;
  if (Start != MAP_FAILED)
    Result.Bytes = {static_cast<uint8_t *>(Start), Unmap{Size}};
  if (Start != Wanted)
    Result.Bytes.reset();
  return Result;
}

void Mapping::Unmap::operator()(uint8_t *Bytes) const { munmap(Bytes, Size); }

void protectHost(void *Start, size_t Size, int Protection) {
  if (mprotect(Start, Size, Protection))
    outOfMemory();
}

Memory::Memory(uint32_t Size, endianness Order)
    : Size(Size), Order(Order), Pages(AddressSpace / PageSize) {
  constexpr size_t Below = PinnedBase - PinnedCodeMarks;
  Space = Mapping::reserve(PinnedCodeMarks, Below + AddressSpace + Margin);
  if (Space) {
    protectHost(Space.data(), CodeLimit, PROT_READ | PROT_WRITE);
    protectHost(Space.data() + Below, Size, PROT_READ | PROT_WRITE);
  } else {
    Space = Mapping(Below + Size);
  }
  CodeMarks = Space.data();
  Bytes = Space.data() + Below;
}

void Memory::permit(uint32_t Address, uint32_t Length, unsigned Permissions) {
  if (!Length)
    return;
  for (uint32_t Page = Address / PageSize;
       Page <= (Address + Length - 1) / PageSize; ++Page) {
    uint8_t &Entry = Pages.data()[Page];
    // No host can write a page without reading it.
    Entry |= Permissions | (Permissions & Writable ? Readable : 0);
    if (Page >= CodeLimit / PageSize)
      Entry &= ~Executable;
    WritableCode |= (Entry & Writable) && (Entry & Executable);
  }
  if (Mirrored)
    mirror(Address, Length);
}

bool Memory::allows(uint32_t Address, uint32_t Length,
                    Permission Wanted) const {
  if (uint64_t(Address) + Length > Size)
    return false;
  for (uint32_t At = Address; At < Address + Length;
       At = (At / PageSize + 1) * PageSize)
    if (!(permissions(At) & Wanted))
      return false;
  return true;
}

void Memory::mirrorPermissions() {
  Mirrored = true;
  mirror(0, Size);
}

void Memory::mirror(uint32_t Address, uint32_t Length) const {
  const uint8_t *Table = Pages.data();
  const uint8_t *End = Table + (Address + Length - 1) / PageSize + 1;
  for (const uint8_t *Run = Table + Address / PageSize; Run != End;) {
    const uint8_t *Next =
        std::find_if(Run, End, [&](uint8_t Entry) { return Entry != *Run; });
    protectHost(Bytes + (Run - Table) * PageSize, (Next - Run) * PageSize,
                (*Run & Readable ? PROT_READ : 0) |
                    (*Run & Writable ? PROT_WRITE : 0));
    Run = Next;
  }
}

template <typename Action>
void Memory::unlocked(uint32_t Address, uint32_t Length, Permission Wanted,
                      Action Access) const {
  if (!Mirrored || allows(Address, Length, Wanted))
    return Access();
  uint32_t Offset = Address % PageSize;
  protectHost(Bytes + Address - Offset, Offset + Length,
              PROT_READ | PROT_WRITE);
  Access();
  mirror(Address, Length);
}

void Memory::peek(uint32_t Address, MutableArrayRef<uint8_t> Into) const {
  unlocked(Address, Into.size(), Readable,
           [&] { std::copy_n(Bytes + Address, Into.size(), Into.begin()); });
}

void Memory::poke(uint32_t Address, ArrayRef<uint8_t> From) {
  unlocked(Address, From.size(), Writable,
           [&] { llvm::copy(From, Bytes + Address); });
}

uint32_t Memory::peekNumber(uint32_t Address, unsigned Length) const {
  uint8_t Word[4] = {};
  peek(Address, {Word + (Order == endianness::big ? 4 - Length : 0), Length});
  return support::endian::read32(Word, Order);
}

void Memory::pokeWord(uint32_t Address, uint32_t Value) {
  uint8_t Word[4];
  support::endian::write32(Word, Value, Order);
  poke(Address, Word);
}

} // namespace cpu0::sim
