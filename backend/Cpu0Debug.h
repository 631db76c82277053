//===-- Cpu0Debug.h - Checks and logging that are always on -----*- C++ -*-===//
//
// Packaged LLVM is built without assertions, and code that links with it must
// be too. That turns off assert and LLVM_DEBUG, and makes llvm_unreachable
// undefined behaviour. Use these in their place.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_CPU0DEBUG_H
#define CPU0_CPU0DEBUG_H

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/raw_ostream.h"

namespace llvm::Cpu0 {

[[noreturn]] inline void checkFailed(const char *File, int Line,
                                     const char *Message) {
  errs() << File << ':' << Line << ": check failed: " << Message << '\n';
  std::abort();
}

inline cl::opt<bool> DebugLog("cpu0-debug",
                              cl::desc("Print what the Cpu0 backend decides"));

} // namespace llvm::Cpu0

#define CPU0_UNREACHABLE(Message)                                              \
  llvm::Cpu0::checkFailed(__FILE__, __LINE__, Message)

#define CPU0_CHECK(Condition, Message)                                         \
  ((Condition) ? void() : CPU0_UNREACHABLE(Message))

/// CPU0_LOG("moved " << MI) prints under -cpu0-debug.
#define CPU0_LOG(Items)                                                        \
  (llvm::Cpu0::DebugLog ? void(llvm::errs() << Items) : void())

#endif
