//===-- Cpu0.h - The backend's passes ---------------------------*- C++ -*-===//

#ifndef CPU0_CPU0_H
#define CPU0_CPU0_H

#include "llvm/IR/DebugLoc.h"
#include "llvm/IR/Function.h"

namespace llvm {

class Cpu0TargetMachine;
class FunctionPass;
class ModulePass; // Chapter 13.11
class PassRegistry;

/// Stops with \p Message as an error at a line of the user's program.
[[noreturn]] void reportUnsupported(const Function &F, const DebugLoc &DL,
                                    const Twine &Message);

// Chapter 3.3
FunctionPass *createCpu0ISelDag(Cpu0TargetMachine &TM);
void initializeCpu0DAGToDAGISelLegacyPass(PassRegistry &);

// Chapter 3.4
FunctionPass *createCpu0DelaySlotFiller();
void initializeCpu0DelaySlotFillerPass(PassRegistry &);

// Chapter 8.1
FunctionPass *createCpu0ExpandBranches();
void initializeCpu0ExpandBranchesPass(PassRegistry &);

// Chapter 8.2
FunctionPass *createCpu0RemoveJumps();
void initializeCpu0RemoveJumpsPass(PassRegistry &);

// Chapter 13.3
FunctionPass *createCpu0SealLoops();
void initializeCpu0SealLoopsPass(PassRegistry &);

// Chapter 13.4
FunctionPass *createCpu0FoldAddresses();
void initializeCpu0FoldAddressesPass(PassRegistry &);

// Chapter 13.7
FunctionPass *createCpu0PublicCalls();
void initializeCpu0PublicCallsPass(PassRegistry &);

// Chapter 13.8
FunctionPass *createCpu0RemoveExtensions();
void initializeCpu0RemoveExtensionsPass(PassRegistry &);

// Chapter 13.11
ModulePass *createCpu0SplitRecursion();
void initializeCpu0SplitRecursionPass(PassRegistry &);

} // namespace llvm

#endif
