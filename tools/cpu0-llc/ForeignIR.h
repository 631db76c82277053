//===-- ForeignIR.h - IR that no Cpu0 can run -------------------*- C++ -*-===//

#ifndef CPU0_TOOLS_CPU0_LLC_FOREIGNIR_H
#define CPU0_TOOLS_CPU0_LLC_FOREIGNIR_H

#include "tools/common/Tool.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/TargetParser/Triple.h"

namespace cpu0 {

/// A front end has built the sizes of types into its IR. So this fails unless
/// the triple and the data layout are a 32-bit machine's, or leave that open.
inline void refuseForeignIR(llvm::StringRef Path, llvm::StringRef TripleText,
                            llvm::StringRef Layout) {
  llvm::Triple Theirs(TripleText);
  bool IsForeign = Theirs.isArch64Bit() || Theirs.isArch16Bit();
  auto Sizes = llvm::expectedToOptional(llvm::DataLayout::parse(Layout));
  // A layout that gives only the byte order says nothing of sizes.
  if (IsForeign || (Layout.size() > 1 && Sizes && Sizes->getPointerSize() != 4))
    fail("'" + Path + "' is IR for " +
         (IsForeign ? TripleText : "another machine") +
         ", whose types have other sizes: make it with cpu0-clang");
}

} // namespace cpu0

#endif
