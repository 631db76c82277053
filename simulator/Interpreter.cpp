//===-- Interpreter.cpp - The threaded interpreter ------------------------===//
//
// Each opcode has a handler that ends by jumping straight to the next one's, so
// the host predicts each of those jumps apart. Handlers do the common case
// only, and call nothing: all their state stays in host registers.
//
//===----------------------------------------------------------------------===//

#include "simulator/Interpreter.h"
#include "simulator/Arithmetic.h"
#include "simulator/Machine.h"

using namespace llvm;

namespace cpu0::sim {
namespace {

template <endianness Order> class Threaded : public Arithmetic {
public:
  Threaded(Machine &M, uint64_t Budget, bool FollowJumps)
      : Arithmetic(M.State.Registers), Code(M.ordinaryCode()),
        Current(Code + M.State.Pc / 4), Next(Current + 1), Fuel(Budget),
        Bytes(M.RAM.data()), Pages(M.RAM.pageTable()), Marks(M.RAM.codeMarks()),
        Targets(FollowJumps ? M.codeEnd() / 4 : 0) {}

  void load(unsigned R, uint32_t Address, Width W) {
    using namespace support::endian;
    if (rarely(straddlesPages(Address, W) ||
               !(Pages[Address / Memory::PageSize] & Memory::Readable)))
      return;
    const uint8_t *From = Bytes + Address;
    set(R, extend(W.Bytes == 4   ? read32<Order>(From)
                  : W.Bytes == 2 ? read16<Order>(From)
                                 : *From,
                  W));
  }

  void store(uint32_t Address, uint32_t X, Width W) {
    unsigned Page = Pages[Address / Memory::PageSize];
    if (rarely(straddlesPages(Address, W) || !(Page & Memory::Writable) ||
               ((Page & Memory::Executable) &&
                (Marks[Address] | Marks[Address + W.Bytes - 1]))))
      return;
    if (W.Bytes == 4)
      support::endian::write32<Order>(Bytes + Address, X);
    else if (W.Bytes == 2)
      support::endian::write16<Order>(Bytes + Address, X);
    else
      Bytes[Address] = X;
  }

  void branch(bool Condition, uint32_t Target) {
    if (rarely(inSlot()))
      return;
    if (Condition)
      AfterNext = find(Target);
    if (!Abandoned)
      FuelInSlot = Fuel - 1;
  }

  void jump(uint32_t Target) {
    const Instruction *Found = find(Target);
    if (!rarely(Abandoned || inSlot())) {
      Next = Found;
      AfterNext = Found + 1;
    }
  }

  bool rarely(bool Condition) {
    if (LLVM_UNLIKELY(Condition))
      Abandoned = true;
    return Condition;
  }
  void fault(Fault) { Abandoned = true; }

  /// Does the current instruction, and says whether to go on.
  template <Opcode Op> [[gnu::always_inline]] bool advance(Mix &Counts) {
    Abandoned = false;
    AfterNext = Next + 1;
    execute(*this, Op, *Current, addressOf(Current));
    if (LLVM_UNLIKELY(Abandoned))
      return false;
    if constexpr (categoryOf(Op) != Category::Other)
      ++Counts[unsigned(categoryOf(Op))];
    Current = Next;
    Next = AfterNext;
    return LLVM_LIKELY(--Fuel != 0);
  }

  unsigned opcode() const { return unsigned(Current->Op); }

  void leave(Processor &State, uint64_t Budget) const {
    State.Instructions += Budget - Fuel;
    State.Pc = addressOf(Current);
    State.InSlot = inSlot();
    State.AfterSlot = inSlot() ? addressOf(Next) : 0;
  }

private:
  static bool straddlesPages(uint32_t Address, Width W) {
    return Address % Memory::PageSize > Memory::PageSize - W.Bytes;
  }
  bool inSlot() const { return Fuel == FuelInSlot; }
  uint32_t addressOf(const Instruction *I) const { return (I - Code) * 4; }

  /// An instruction that has been decoded is a good target. The rotation turns
  /// a misaligned address into a huge index.
  const Instruction *find(uint32_t Target) {
    uint32_t Index = rotr(Target, 2);
    if (rarely(Index >= Targets || Code[Index].Op == Opcode::Unknown))
      return Code;
    return Code + Index;
  }

  const Instruction *Code, *Current, *Next, *AfterNext = nullptr;
  uint64_t Fuel, FuelInSlot = UINT64_MAX;
  uint8_t *Bytes;
  const uint8_t *Pages, *Marks;
  uint32_t Targets;
};

template <endianness Order>
void runThreaded(Machine &M, uint64_t Budget, bool FollowJumps) {
#define CPU0_LABEL(Name, Kind) &&Do##Name,
  static const void *const Handlers[] = {&&Leave, CPU0_OPCODES(CPU0_LABEL)};
#undef CPU0_LABEL
  Threaded<Order> Engine(M, Budget, FollowJumps);
  goto *Handlers[Engine.opcode()];

  // The empty asm keeps the compiler from merging the handlers' last jumps.
  // clang-format off
#define CPU0_HANDLER(Name, Kind)                                               \
Do##Name:                                                                      \
  if (!Engine.template advance<Opcode::Name>(M.State.Counts))                  \
    goto Leave;                                                                \
  asm volatile("" : : "i"(Opcode::Name));                                      \
  goto *Handlers[Engine.opcode()];
  // clang-format on
  CPU0_OPCODES(CPU0_HANDLER)
#undef CPU0_HANDLER

Leave:
  Engine.leave(M.State, Budget);
}

} // namespace

void interpret(Machine &M, uint64_t Budget, bool FollowJumps) {
  if (!Budget || !M.canExecute(M.State.Pc))
    return;
  if (M.RAM.order() == endianness::big)
    runThreaded<endianness::big>(M, Budget, FollowJumps);
  else
    runThreaded<endianness::little>(M, Budget, FollowJumps);
}

} // namespace cpu0::sim
