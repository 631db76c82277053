//===-- Cpu0CallingConv.h - Where arguments go ------------------*- C++ -*-===//
//
// Arguments are laid out as a block of words at the caller's 0($sp), much like
// a struct. The first two words travel in $4 and $5 instead, but the caller
// reserves their places too, so a callee can store them and see one block.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_CPU0CALLINGCONV_H
#define CPU0_CPU0CALLINGCONV_H

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/CodeGen/CallingConvLower.h"

namespace llvm {

class Cpu0Subtarget;

/// Caller and callee both ask this, which is how they agree.
class Cpu0ArgumentLayout {
public:
  /// A place for each word, but one for the whole of a struct in memory.
  SmallVector<CCValAssign> Places;
  /// Where the arguments end.
  unsigned End = 0;
  /// How much the caller reserves.
  unsigned BlockSize = 0;

  template <typename Argument>
  Cpu0ArgumentLayout(MachineFunction &MF, CallingConv::ID CC,
                     const SmallVectorImpl<Argument> &Arguments)
      : Cpu0ArgumentLayout(
            MF, CC,
            map_to_vector(Arguments, [](const Argument &A) { return A.Flags; }),
            0) {}

  /// The register, if any, that carries the block's word at \p Offset.
  static MCRegister getRegisterAt(const MachineFunction &MF, CallingConv::ID CC,
                                  unsigned Offset);

  /// A struct's last word may be part full. It keeps the place that it has in
  /// memory, which for big endian is this many bits up.
  static unsigned getPadding(ISD::ArgFlagsTy Flags, EVT VT,
                             const DataLayout &DL);

private:
  // Chapter 13.7: Cpu0PrivateCalls.cpp
  static ArrayRef<MCPhysReg> getPrivateRegisters();

  Cpu0ArgumentLayout(MachineFunction &MF, CallingConv::ID CC,
                     ArrayRef<ISD::ArgFlagsTy> Arguments, int);
};

} // namespace llvm

#endif
