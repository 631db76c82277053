//===-- Cpu0CallingConv.cpp - Where arguments go --------------------------===//

#include "Cpu0CallingConv.h"
#include "Cpu0Subtarget.h"

using namespace llvm;

MCRegister Cpu0ArgumentLayout::getRegisterAt(const MachineFunction &MF,
                                             CallingConv::ID CC,
                                             unsigned Offset) {
  const auto &STI = MF.getSubtarget<Cpu0Subtarget>();
  static constexpr MCPhysReg Usual[] = {Cpu0::A0, Cpu0::A1};
  ArrayRef<MCPhysReg> Registers = Usual;
  if (STI.hasChapter13_7() && CC == CallingConv::Fast)
    Registers = getPrivateRegisters();
  if (STI.hasStackArguments() || Offset / 4 >= Registers.size())
    return MCRegister();
  return Registers[Offset / 4];
}

unsigned Cpu0ArgumentLayout::getPadding(ISD::ArgFlagsTy Flags, EVT VT,
                                        const DataLayout &DL) {
  // Clang marks the pieces of a struct "inreg".
  if (!Flags.isInReg() || !DL.isBigEndian() || !VT.isScalarInteger() ||
      VT.getSizeInBits() >= 32)
    return 0;
  return 32 - VT.getStoreSizeInBits();
}

Cpu0ArgumentLayout::Cpu0ArgumentLayout(MachineFunction &MF, CallingConv::ID CC,
                                       ArrayRef<ISD::ArgFlagsTy> Arguments,
                                       int) {
  for (auto [Index, Flags] : enumerate(Arguments)) {
    // Of a value that was split into words, the first has its alignment.
    Align Wanted = Flags.isByVal() ? Flags.getNonZeroByValAlign()
                                   : Flags.getNonZeroOrigAlign();
    unsigned Offset = alignTo(End, std::min(Wanted, Align(8)));
    End = Offset + (Flags.isByVal() ? alignTo(Flags.getByValSize(), 4) : 4);

    MCRegister Reg = getRegisterAt(MF, CC, Offset);
    Places.push_back(Reg && !Flags.isByVal()
                         ? CCValAssign::getReg(Index, MVT::i32, Reg, MVT::i32,
                                               CCValAssign::Full)
                         : CCValAssign::getMem(Index, MVT::i32, Offset,
                                               MVT::i32, CCValAssign::Full));
  }
  BlockSize =
      std::max<unsigned>(alignTo(End, 8), getRegisterAt(MF, CC, 0) ? 8 : 0);

  // A private callee never stores its registers there, except for a struct.
  if (MF.getSubtarget<Cpu0Subtarget>().hasChapter13_7() &&
      CC == CallingConv::Fast &&
      all_of(Places, std::mem_fn(&CCValAssign::isRegLoc)))
    BlockSize = 0;
}
