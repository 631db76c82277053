//===-- Cpu0TargetInfo.cpp - The two Cpu0 targets -------------------------===//
//
// LLVM finds a backend through a Target: a name, and a table of constructors
// that the other parts of the backend fill in.
//
//===----------------------------------------------------------------------===//

#include "TargetInfo/Cpu0TargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

Target &llvm::getTheCpu0Target() {
  static Target BigEndian;
  return BigEndian;
}

Target &llvm::getTheCpu0elTarget() {
  static Target LittleEndian;
  return LittleEndian;
}

// Both of our triples parse as UnknownArch, and a look-up by triple fails if
// two targets match. So the first answers for both, and reads the byte order
// from the triple's text. The second is there to be asked for by name.
extern "C" void LLVMInitializeCpu0TargetInfo() {
  TargetRegistry::RegisterTarget(
      getTheCpu0Target(), "cpu0", "Cpu0 (big endian)", "Cpu0",
      [](Triple::ArchType Arch) { return Arch == Triple::UnknownArch; });
  TargetRegistry::RegisterTarget(getTheCpu0elTarget(), "cpu0el",
                                 "Cpu0 (little endian)", "Cpu0",
                                 [](Triple::ArchType) { return false; });
}
