//===-- Disassembly.h - Instructions as text --------------------*- C++ -*-===//

#ifndef CPU0_LINKER_DISASSEMBLY_H
#define CPU0_LINKER_DISASSEMBLY_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/MC/MCInst.h"
#include <memory>
#include <optional>

namespace cpu0::linker {

/// LLVM's disassembler for a triple. The program must have registered it; if
/// not, every word is shown as a number.
class Disassembly {
public:
  explicit Disassembly(llvm::StringRef Triple, llvm::StringRef CPU = "");
  ~Disassembly();

  /// Decodes the first word of \p Bytes.
  std::optional<llvm::MCInst> decode(llvm::ArrayRef<uint8_t> Bytes) const;

  /// With its \p Address, a branch shows its target instead of its offset.
  std::string print(const llvm::MCInst &Inst,
                    std::optional<uint32_t> Address = std::nullopt) const;

  /// Where a branch at \p Address goes, if the instruction alone says so.
  std::optional<uint32_t> target(const llvm::MCInst &Inst,
                                 uint32_t Address) const;

private:
  struct Parts;
  std::unique_ptr<Parts> MC;
};

/// Registers the disassembler of the second architecture.
void initializeSparcMC();

} // namespace cpu0::linker

#endif
