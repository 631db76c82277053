//===-- Machine.cpp - A Cpu0 with its memory and devices ------------------===//

#include "simulator/Machine.h"
#include "runtime/port/ports.h"
#include "simulator/Arithmetic.h"
#include "simulator/Summary.h"

using namespace llvm;

namespace cpu0::sim {

static constexpr uint32_t InterruptVector = 8;

static bool halts(uint32_t Address) { return int32_t(Address) < 0; }

/// The engine that does one instruction, and misses nothing.
class Machine::Stepper : public Arithmetic {
public:
  explicit Stepper(Machine &M)
      : Arithmetic(M.State.Registers),
        Next(M.State.InSlot ? M.State.AfterSlot : M.State.Pc + 4), M(M) {}

  void load(unsigned R, uint32_t Address, Width W) {
    if (M.RAM.allows(Address, W.Bytes, Memory::Readable))
      set(R, extend(M.RAM.peekNumber(Address, W.Bytes), W));
    else if (std::optional<uint32_t> Value = M.readPort(Address))
      set(R, extend(*Value, W));
    else
      fault(Fault::BadLoad, Address);
  }

  void store(uint32_t Address, uint32_t X, Width W) {
    if (M.RAM.allows(Address, W.Bytes, Memory::Writable)) {
      uint8_t Word[4];
      support::endian::write32(Word, X, M.RAM.order());
      bool Big = M.RAM.order() == endianness::big;
      M.write(Address, {Word + (Big ? 4 - W.Bytes : 0), W.Bytes});
    } else if (!M.writePort(Address, extend(X, W), W.Bytes)) {
      fault(Fault::BadStore, Address);
    }
  }

  void branch(bool Condition, uint32_t Target) {
    if (canLeave(Condition, Target))
      AfterSlot = Condition ? Target : Next + 4;
  }

  void jump(uint32_t Target) {
    if (canLeave(true, Target))
      Next = Target;
  }

  bool rarely(bool Condition) { return Condition; }

  void fault(Fault Kind, uint32_t Address = 0) {
    M.Stopped = {Stop::Faulted, Kind, Address};
    Abandoned = true;
  }

  uint32_t Next;
  std::optional<uint32_t> AfterSlot;

private:
  /// A bad target is the jump's fault: afterwards, nothing would say where
  /// control had come from.
  bool canLeave(bool Condition, uint32_t Target) {
    if (M.State.InSlot)
      fault(Fault::BranchInDelaySlot);
    else if (Condition && !halts(Target) && !M.canExecute(Target))
      fault(Fault::BadJump, Target);
    return !Abandoned;
  }

  Machine &M;
};

Machine::Machine(uint32_t MemorySize, endianness Order, Cpu Model, Host &World)
    : Model(Model), RAM(MemorySize, Order), World(World), Tables(Model),
      // One entry more, which stays Unknown, stops a run off the end.
      Code((codeEnd() / 4 + 1) * sizeof(Instruction)) {
  State.Registers[reg::LR] = -1;
  State.Registers[reg::SW] = status::Enables;
}

bool Machine::canExecute(uint32_t Address) const {
  unsigned Permissions = RAM.permissions(Address);
  // Where the vectors are protected, a jump to 0 is a null pointer's doing.
  bool Null = Address == 0 && !(Permissions & Memory::Readable);
  return Address % 4 == 0 && (Permissions & Memory::Executable) && !Null;
}

Instruction Machine::fetch(uint32_t Address) {
  Instruction &Kept = code()[Address / 4];
  if (Kept.Op != Opcode::Unknown)
    return Kept;
  Instruction I = Tables.decode(RAM.peekNumber(Address));
  if (summarize(I, Address).Ordinary) {
    Kept = I;
    if (RAM.hasWritableCode())
      std::fill_n(RAM.codeMarks() + Address, 4, 1);
  }
  return I;
}

std::string Machine::disassemble(uint32_t Address) const {
  return Tables.disassemble(RAM.peekNumber(Address), Address);
}

void Machine::write(uint32_t Address, ArrayRef<uint8_t> Bytes) {
  if (BeforeWrite)
    BeforeWrite(Address, Bytes.size());
  RAM.poke(Address, Bytes);
  for (uint32_t Word = Address & ~3u; Word < Address + Bytes.size();
       Word += 4) {
    if (!canExecute(Word) || code()[Word / 4].Op == Opcode::Unknown)
      continue;
    code()[Word / 4] = {};
    std::fill_n(RAM.codeMarks() + Word, 4, 0);
    if (OnCodeChange)
      OnCodeChange(Word);
  }
}

void Machine::step() {
  if (State.Instructions >= Limit) {
    Stopped.Reason = Stop::ReachedLimit;
    return;
  }
  Stepper Engine(*this);
  if (!canExecute(State.Pc))
    return Engine.fault(Fault::BadFetch, State.Pc);

  Instruction I = fetch(State.Pc);
  execute(Engine, I.Op, I, State.Pc);
  State.Registers[reg::Zero] = 0;
  if (Stopped)
    return;

  State.Pc = Engine.Next;
  State.InSlot = Engine.AfterSlot.has_value();
  State.AfterSlot = Engine.AfterSlot.value_or(0);
  ++State.Instructions;
  if (Category Kind = categoryOf(I.Op); Kind != Category::Other)
    ++State.Counts[unsigned(Kind)];
  settle();
}

void Machine::settle() {
  uint32_t &SW = State.Registers[reg::SW];
  if (State.Instructions >= State.TimerDue) {
    SW |= status::Pending | status::TimerPending;
    State.TimerDue += State.TimerPeriod;
  }
  if (State.InSlot)
    return;
  if (halts(State.Pc)) {
    Stopped.Reason = Stop::Halted;
  } else if ((SW & status::InterruptsOn) && (SW & status::Pending) &&
             (SW & SW >> 4 & status::Enables)) {
    SW &= ~status::InterruptsOn;
    State.Registers[reg::EPC] = State.Pc;
    State.Registers[reg::Linked] = 0;
    State.Pc = InterruptVector;
    ++Interrupts;
  }
}

std::optional<uint32_t> Machine::readPort(uint32_t Address) {
  switch (Address) {
  case CPU0_PORT_PRINT:
    return 0;
  case CPU0_PORT_INPUT:
    return World.readByte();
  case CPU0_PORT_CLOCK_LOW:
    return State.Instructions;
  case CPU0_PORT_CLOCK_HIGH:
    return State.Instructions >> 32;
  case CPU0_PORT_TIMER:
    return State.TimerPeriod;
  }
  return std::nullopt;
}

bool Machine::writePort(uint32_t Address, uint32_t Value, unsigned Bytes) {
  switch (Address) {
  case CPU0_PORT_PRINT:
    print(Value, Bytes);
    return true;
  case CPU0_PORT_INPUT:
    // Input is never late here: the load that takes it does the waiting.
    State.Registers[reg::SW] |= status::Pending | status::InputPending;
    return true;
  case CPU0_PORT_TIMER:
    // The period starts when this instruction has been counted.
    State.TimerPeriod = Value;
    State.TimerDue = Value ? State.Instructions + 1 + Value : UINT64_MAX;
    return true;
  case CPU0_PORT_HOST_CALL:
    return World.call(*this, Value);
  case CPU0_PORT_BIND:
    if (OnBind)
      BindError = toString(OnBind(Value));
    return OnBind && BindError.empty();
  }
  return false;
}

void Machine::print(uint32_t Value, unsigned Bytes) {
  if (Bytes < 4) {
    World.out() << char(Value);
    return;
  }
  // A word prints from its last byte in memory order, unless that is zero.
  uint8_t Word[4];
  support::endian::write32(Word, Value, RAM.order());
  for (uint8_t Byte : reverse(Word))
    if (Byte && Word[3])
      World.out() << char(Byte);
}

} // namespace cpu0::sim
