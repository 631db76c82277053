//===-- Cpu0Subtarget.h - One variant of the CPU ----------------*- C++ -*-===//
//
// The subtarget holds the features that are on, and the objects through which
// LLVM's passes ask about the target.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_CPU0SUBTARGET_H
#define CPU0_CPU0SUBTARGET_H

#include "Cpu0FrameLowering.h"
#include "Cpu0ISelLowering.h"
#include "Cpu0InstrInfo.h"
#include "llvm/CodeGen/SelectionDAGTargetInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

#define GET_SUBTARGETINFO_HEADER
#include "Cpu0GenSubtargetInfo.inc"

namespace llvm {

class Cpu0Subtarget : public Cpu0GenSubtargetInfo {
  // A flag for each SubtargetFeature. These come first: the rest reads them.
#define GET_SUBTARGETINFO_MACRO(Attribute, Default, Getter)                    \
  bool Attribute = Default;
#include "Cpu0GenSubtargetInfo.inc"

  Cpu0InstrInfo InstrInfo;
  Cpu0FrameLowering FrameLowering;
  Cpu0TargetLowering Lowering;

  Cpu0Subtarget &parseFeatures(StringRef CPU, StringRef Features);

public:
  Cpu0Subtarget(const Triple &TT, StringRef CPU, StringRef Features,
                const TargetMachine &TM);

  /// TableGen writes this.
  void ParseSubtargetFeatures(StringRef CPU, StringRef TuneCPU, StringRef FS);

#define GET_SUBTARGETINFO_MACRO(Attribute, Default, Getter)                    \
  bool Getter() const { return Attribute; }
#include "Cpu0GenSubtargetInfo.inc"

  const Cpu0InstrInfo *getInstrInfo() const override { return &InstrInfo; }
  const Cpu0RegisterInfo *getRegisterInfo() const override {
    return &InstrInfo.getRegisterInfo();
  }
  const Cpu0FrameLowering *getFrameLowering() const override {
    return &FrameLowering;
  }
  const Cpu0TargetLowering *getTargetLowering() const override {
    return &Lowering;
  }
  const SelectionDAGTargetInfo *getSelectionDAGInfo() const override;
  void initLibcallLoweringInfo(LibcallLoweringInfo &Info) const override;

  // Chapter 4.1
  bool detectsOverflow() const;

  // Chapter 13.9: The first scheduler works to need few registers. The second,
  // once they are allocated, works to hide delays.
  bool enableMachineScheduler() const override {
    if (hasChapter13_9())
      return true;
    return false;
  }
  bool enablePostRAScheduler() const override {
    return enableMachineScheduler();
  }
};

} // namespace llvm

#endif
