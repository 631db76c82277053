//===-- Machine.h - A Cpu0 with its memory and devices ----------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_MACHINE_H
#define CPU0_SIMULATOR_MACHINE_H

#include "simulator/Decoder.h"
#include "simulator/Host.h"
#include "simulator/Memory.h"
#include "simulator/Stop.h"
#include "llvm/Support/Error.h"
#include <array>
#include <functional>
#include <optional>

namespace cpu0::sim {

/// How many instructions of each Category have run.
using Mix = std::array<uint64_t, NumCountedCategories>;

/// All of a machine's state but its memory.
struct Processor {
  uint32_t Registers[reg::Count] = {};
  uint32_t Pc = 0;
  /// Whether Pc is a delay slot, and if so where control goes after it.
  uint32_t InSlot = false, AfterSlot = 0;
  uint32_t TimerPeriod = 0;
  uint64_t TimerDue = UINT64_MAX;
  uint64_t Instructions = 0;
  Mix Counts = {};
};

/// Where the loader put things. All zero for an image.
struct Layout {
  uint32_t BootBlock = 0;
  uint32_t HeapStart = 0, HeapEnd = 0, HeapLimit = 0;
  uint32_t StackBottom = 0;
};

class Machine {
public:
  Machine(uint32_t MemorySize, llvm::endianness Order, Cpu Model, Host &World);

  /// Does one instruction with every check, then settle(). The fast engines
  /// leave all that is unusual to this.
  void step();
  /// Does what happens between instructions: the timer, a halt, an interrupt.
  void settle();
  /// How many instructions may run before settle() or the limit matters.
  uint64_t quietInstructions() const {
    return std::min(Limit, State.TimerDue) - State.Instructions;
  }

  bool canExecute(uint32_t Address) const;
  /// The instruction at an address that canExecute().
  Instruction fetch(uint32_t Address);
  /// One entry for each word below codeEnd(): the instruction there, if it has
  /// been fetched and is Summary::Ordinary, and else Opcode::Unknown.
  const Instruction *ordinaryCode() const { return code(); }
  uint32_t codeEnd() const { return std::min(RAM.size(), Memory::CodeLimit); }
  std::string disassemble(uint32_t Address) const;
  const Decoder &decoder() const { return Tables; }

  /// Changes memory, whatever its permissions, and forgets any code there.
  void write(uint32_t Address, llvm::ArrayRef<uint8_t> Bytes);

  const Cpu Model;
  Processor State;
  Memory RAM;
  Layout Map;
  Host &World;
  Stop Stopped;
  uint64_t Limit = UINT64_MAX;
  uint64_t Interrupts = 0;

  /// Called before write() changes anything.
  std::function<void(uint32_t Address, uint32_t Length)> BeforeWrite;
  /// Called when write() changes an instruction that has been fetched.
  std::function<void(uint32_t Address)> OnCodeChange;
  /// Called when a lazy stub asks for its function. An error stops the machine.
  std::function<llvm::Error(uint32_t Stub)> OnBind;
  std::string BindError;

private:
  class Stepper;

  Instruction *code() const {
    return reinterpret_cast<Instruction *>(Code.data());
  }
  std::optional<uint32_t> readPort(uint32_t Address);
  bool writePort(uint32_t Address, uint32_t Value, unsigned Bytes);
  void print(uint32_t Value, unsigned Bytes);

  Decoder Tables;
  Mapping Code;
};

} // namespace cpu0::sim

#endif
