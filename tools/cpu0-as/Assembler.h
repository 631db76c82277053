//===-- Assembler.h - Assembles one file ------------------------*- C++ -*-===//

#ifndef CPU0_TOOLS_CPU0_AS_ASSEMBLER_H
#define CPU0_TOOLS_CPU0_AS_ASSEMBLER_H

#include "tools/common/Machine.h"
#include "llvm/Support/MemoryBuffer.h"

namespace cpu0 {

struct AssemblerOptions {
  std::vector<std::string> IncludeFolders;
  /// Whether to describe the assembly's own lines in DWARF.
  bool EmitLineTable = false;
};

/// Writes the object file \p Output. If the source has errors, prints them,
/// writes nothing and returns false.
bool assemble(const Machine &M, llvm::MemoryBufferRef Source,
              llvm::StringRef Output, const AssemblerOptions &Options);

} // namespace cpu0

#endif
