//===-- Cpu0Subtarget.cpp - One variant of the CPU ------------------------===//

#include "Cpu0Subtarget.h"
#include "Staging/Cpu0CheckChapter.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

#define DEBUG_TYPE "cpu0-subtarget"
#define GET_SUBTARGETINFO_TARGET_DESC
#define GET_SUBTARGETINFO_CTOR
#include "Cpu0GenSubtargetInfo.inc"

// Chapter 3.4
#define GET_SDNODE_DESC
#include "Cpu0GenSDNodeInfo.inc"

Cpu0Subtarget::Cpu0Subtarget(const Triple &TT, StringRef CPU,
                             StringRef Features, const TargetMachine &TM)
    : Cpu0GenSubtargetInfo(TT, CPU, /*TuneCPU=*/CPU, Features),
      InstrInfo(parseFeatures(CPU, Features)), FrameLowering(*this),
      Lowering(TM, *this) {}

Cpu0Subtarget &Cpu0Subtarget::parseFeatures(StringRef CPU, StringRef Features) {
  ParseSubtargetFeatures(CPU, /*TuneCPU=*/CPU, Features);

  // Staging: Where no chapter is named, the backend is the finished one.
  if (!HasChapter2)
    ParseSubtargetFeatures(CPU, CPU, withLastChapter(*this, Features));

  return *this;
}

const SelectionDAGTargetInfo *Cpu0Subtarget::getSelectionDAGInfo() const {
  if (hasChapter3_4()) {
    // Knows the names and operands of our own nodes.
    struct Cpu0SelectionDAGInfo : SelectionDAGGenTargetInfo {
      Cpu0SelectionDAGInfo() : SelectionDAGGenTargetInfo(Cpu0GenSDNodeInfo) {}
    };
    static const Cpu0SelectionDAGInfo Info;
    return &Info;
  }
  static const SelectionDAGTargetInfo Info;
  return &Info;
}

/// What no instruction does becomes a call to a routine such as __divdi3. LLVM
/// names these only for triples that it knows, so borrow a 32-bit one's list.
void Cpu0Subtarget::initLibcallLoweringInfo(LibcallLoweringInfo &Info) const {
  RTLIB::RuntimeLibcallsInfo Usual(Triple("mips-unknown-elf"),
                                   ExceptionHandling::DwarfCFI);
  for (RTLIB::LibcallImpl Routine : RTLIB::libcall_impls()) {
    RTLIB::Libcall Job = Usual.getLibcallFromImpl(Routine);
    if (Usual.isAvailable(Routine) &&
        Info.getLibcallImpl(Job) == RTLIB::Unsupported)
      Info.setLibcallImpl(Job, Routine);
  }
}

// Chapter 4.1
static cl::opt<bool> DetectOverflow(
    "cpu0-enable-overflow",
    cl::desc("Select add and sub, which flag overflow, for addu and subu"));
bool Cpu0Subtarget::detectsOverflow() const { return DetectOverflow; }
