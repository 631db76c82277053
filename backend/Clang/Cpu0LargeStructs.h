//===-- Cpu0LargeStructs.h - Passes large structs whole ---------*- C++ -*-===//

#ifndef CPU0_CLANG_CPU0LARGESTRUCTS_H
#define CPU0_CLANG_CPU0LARGESTRUCTS_H

namespace llvm {

class Module;

/// Rewrites IR fresh from Clang, so that a large struct argument is one `byval`
/// pointer and not an argument for each word.
void passLargeStructsWhole(Module &M);

} // namespace llvm

#endif
