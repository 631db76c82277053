//===-- Cpu0CheckChapter.h - Says which chapter a program needs -*- C++ -*-===//
//
// The finished backend can act as any earlier chapter's. This folder is what
// makes that possible; an exported chapter leaves it out.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_STAGING_CPU0CHECKCHAPTER_H
#define CPU0_STAGING_CPU0CHECKCHAPTER_H

#include "llvm/ADT/StringRef.h"

namespace llvm {

class Cpu0Subtarget;
class FunctionPass;
class MCSubtargetInfo;
class SelectionDAG;

/// Returns \p Features with the last chapter added.
std::string withLastChapter(const MCSubtargetInfo &STI, StringRef Features);

/// A pass that stops at the first thing in the IR that needs a later chapter.
FunctionPass *createCpu0CheckChapter(const Cpu0Subtarget &STI);

/// The same for a DAG that is about to be selected, in which lowering may have
/// put operations that the IR did not have.
void checkChapter(const SelectionDAG &DAG, const Cpu0Subtarget &STI);

} // namespace llvm

#endif
