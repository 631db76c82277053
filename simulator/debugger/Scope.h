//===-- Scope.h - The variables that a frame can see ------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_DEBUGGER_SCOPE_H
#define CPU0_SIMULATOR_DEBUGGER_SCOPE_H

#include "simulator/Unwinder.h"
#include "simulator/debugger/Value.h"

namespace cpu0::sim {

class Scope {
public:
  struct Variable {
    llvm::StringRef Name;
    bool IsParameter;
    Value Now;
  };

  Scope(const Machine &M, Symbols &Names, const Frame &F);

  /// Those of the innermost block first.
  std::vector<Variable> locals() const;
  /// A local, a member of *this, a global, an enumerator, or else a symbol.
  std::optional<Value> find(llvm::StringRef Name) const;
  /// By its name or number, without the $.
  std::optional<Value> findRegister(llvm::StringRef Name) const;
  /// Null without debug information.
  llvm::DWARFDie function() const {
    return Blocks.empty() ? llvm::DWARFDie() : Blocks.front();
  }

  /// Works out a C expression, without casts, calls or assignments.
  llvm::Expected<Value> evaluate(llvm::StringRef Text) const;

  const Machine &M;

private:
  Value valueOf(llvm::DWARFDie Variable, uint32_t Bias) const;
  Value locate(Type T, llvm::ArrayRef<uint8_t> Program, llvm::DWARFUnit &Unit,
               uint32_t Bias) const;
  std::optional<uint32_t> frameBase() const;
  std::optional<uint32_t> registerValue(uint64_t Number) const;
  std::optional<Value> findGlobal(llvm::DWARFDie Parent, llvm::StringRef Name,
                                  uint32_t Bias) const;

  Symbols &Names;
  Frame F;
  /// The function, then each block or inlined call around the instruction.
  llvm::SmallVector<llvm::DWARFDie> Blocks;
  uint32_t OwnBias = 0;
};

/// Looks into base classes and unnamed members too.
std::optional<Value> findMember(const Value &Record, llvm::StringRef Name,
                                const Memory &RAM, unsigned Depth = 0);

} // namespace cpu0::sim

#endif
