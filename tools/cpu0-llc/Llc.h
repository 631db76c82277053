//===-- Llc.h - Compiles IR with whichever backend is registered ----------===//

#ifndef CPU0_TOOLS_CPU0_LLC_LLC_H
#define CPU0_TOOLS_CPU0_LLC_LLC_H

#include "tools/common/Machine.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace cpu0 {

/// The whole of cpu0-llc. A learner's backend links this to get an llc of its
/// own.
int runLlc(int Argc, const char **Argv);

/// Returns the assembly for bytes that are written in hexadecimal.
std::string disassemble(const Machine &M, llvm::MemoryBufferRef HexDigits);

} // namespace cpu0

#endif
