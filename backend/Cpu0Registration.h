//===-- Cpu0Registration.h - Making LLVM aware of Cpu0 ----------*- C++ -*-===//
//
// Inside LLVM's tree, InitializeAllTargets() and its like call these.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_CPU0REGISTRATION_H
#define CPU0_CPU0REGISTRATION_H

extern "C" {
void LLVMInitializeCpu0TargetInfo();
void LLVMInitializeCpu0TargetMC();
void LLVMInitializeCpu0Target();       // Chapter 3.1
void LLVMInitializeCpu0AsmPrinter();   // Chapter 3.2
void LLVMInitializeCpu0Disassembler(); // Chapter 10.1
void LLVMInitializeCpu0AsmParser();    // Chapter 11.1
}

namespace cpu0 {

/// Registers what a tool needs to print, encode and decode instructions.
inline void initializeMC() {
  LLVMInitializeCpu0TargetInfo();
  LLVMInitializeCpu0TargetMC();
  LLVMInitializeCpu0Disassembler(); // Chapter 10.1
}

/// Registers the whole backend.
inline void initializeBackend() {
  initializeMC();
  LLVMInitializeCpu0Target();     // Chapter 3.1
  LLVMInitializeCpu0AsmPrinter(); // Chapter 3.2
  LLVMInitializeCpu0AsmParser();  // Chapter 11.1
}

} // namespace cpu0

#endif
