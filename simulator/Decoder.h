//===-- Decoder.h - Words to instructions -----------------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_DECODER_H
#define CPU0_SIMULATOR_DECODER_H

#include "simulator/Instruction.h"
#include "llvm/ADT/bit.h"
#include <memory>
#include <string>

namespace cpu0::sim {

enum class Cpu { Cpu032I, Cpu032II };

/// Asks the backend's disassembler, so the simulator knows no encoding.
class Decoder {
public:
  explicit Decoder(Cpu Model);
  ~Decoder();

  /// Gives Opcode::Unknown for a word that this CPU has no instruction for.
  Instruction decode(uint32_t Word) const;
  std::string disassemble(uint32_t Word, uint32_t Address) const;

private:
  struct Backend;
  std::unique_ptr<Backend> MC;
};

} // namespace cpu0::sim

#endif
