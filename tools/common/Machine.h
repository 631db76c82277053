//===-- Machine.h - Which Cpu0 a command works for --------------*- C++ -*-===//

#ifndef CPU0_TOOLS_COMMON_MACHINE_H
#define CPU0_TOOLS_COMMON_MACHINE_H

#include "llvm/MC/TargetRegistry.h"
#include "llvm/TargetParser/Triple.h"

namespace cpu0 {

/// What -EL, -mcpu, -cpu0-s32-calls and --chapter choose. The backend must be
/// registered first. It may be a learner's, at any chapter and under any name,
/// so everything here is looked up in the registry.
struct Machine {
  bool IsLittleEndian = false;
  bool HasStackArguments = false;
  std::string CPU;     // Empty for the default.
  std::string Chapter; // Empty for the finished backend.

  /// Takes the byte order from "cpu0el" or "cpu0-unknown-elf", or fails.
  void setArchitecture(llvm::StringRef NameOrTriple);

  /// Fails if the backend lacks the CPU or the chapter.
  void check() const;

  /// False for an exported backend, which is just one.
  bool hasChapters() const;

  /// Fails, saying that \p What needs a later one, before chapter \p Needed.
  void requireChapter(llvm::StringRef Needed, const llvm::Twine &What) const;

  const llvm::Target &getTarget() const;
  llvm::Triple getTriple() const;
  std::vector<std::string> getFeatures() const;
  std::unique_ptr<llvm::MCSubtargetInfo> createSubtargetInfo() const;
};

} // namespace cpu0

#endif
