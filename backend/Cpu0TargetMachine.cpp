//===-- Cpu0TargetMachine.cpp - The root of the code generator ------------===//
//
// The target machine says how data is laid out, and which passes turn IR into
// machine code. LLVM supplies most of them, and ours go into its hooks.
//
//===----------------------------------------------------------------------===//

#include "Cpu0TargetMachine.h"
#include "Cpu0.h"
#include "Cpu0MachineFunctionInfo.h"
#include "Cpu0TargetObjectFile.h"
#include "Staging/Cpu0CheckChapter.h"
#include "TargetInfo/Cpu0TargetInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetLoweringObjectFileImpl.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Transforms/Scalar.h" // Chapter 13.4

using namespace llvm;

extern "C" void LLVMInitializeCpu0Target() {
  RegisterTargetMachine<Cpu0TargetMachine> Big(getTheCpu0Target());
  RegisterTargetMachine<Cpu0TargetMachine> Little(getTheCpu0elTarget());

  // Chapter 3.3: Registered passes can be named in -stop-after and -run-pass.
  PassRegistry &Registry = *PassRegistry::getPassRegistry();
  initializeCpu0DAGToDAGISelLegacyPass(Registry);
  initializeCpu0DelaySlotFillerPass(Registry);  // Chapter 3.4
  initializeCpu0ExpandBranchesPass(Registry);   // Chapter 8.1
  initializeCpu0RemoveJumpsPass(Registry);      // Chapter 8.2
  initializeCpu0SealLoopsPass(Registry);        // Chapter 13.3
  initializeCpu0FoldAddressesPass(Registry);    // Chapter 13.4
  initializeCpu0PublicCallsPass(Registry);      // Chapter 13.7
  initializeCpu0RemoveExtensionsPass(Registry); // Chapter 13.8
  initializeCpu0SplitRecursionPass(Registry);   // Chapter 13.11
}

StringRef Cpu0TargetMachine::getDataLayoutString(const Triple &TT) {
  // Byte order, "$" before private names, 32-bit pointers, how integers are
  // aligned, 32-bit registers, and a stack aligned to 64 bits.
  return isCpu0LittleEndian(TT)
             ? "e-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
             : "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64";
}

static std::unique_ptr<TargetLoweringObjectFile>
createObjectFile(const Cpu0Subtarget &STI) {
  if (STI.hasChapter6_1())
    return std::make_unique<Cpu0TargetObjectFile>();
  return std::make_unique<TargetLoweringObjectFileELF>();
}

Cpu0TargetMachine::Cpu0TargetMachine(const Target &T, const Triple &TT,
                                     StringRef CPU, StringRef Features,
                                     const TargetOptions &Options,
                                     std::optional<Reloc::Model> RM,
                                     std::optional<CodeModel::Model>,
                                     CodeGenOptLevel OL, bool)
    : CodeGenTargetMachineImpl(T, getDataLayoutString(TT), TT, CPU, Features,
                               Options, RM.value_or(Reloc::Static),
                               CodeModel::Small, OL),
      Subtarget(TT, getCpu0CPU(CPU), Features, *this) {
  ObjectFile = createObjectFile(Subtarget);
  initAsmInfo();
  if (Subtarget.hasChapter13_6())
    setCFIFixup(true);
  if (Subtarget.hasChapter13_7())
    this->Options.EnableIPRA = OL != CodeGenOptLevel::None;
}

Cpu0TargetMachine::~Cpu0TargetMachine() = default;

// Chapter 6.1
MachineFunctionInfo *Cpu0TargetMachine::createMachineFunctionInfo(
    BumpPtrAllocator &Allocator, const Function &F,
    const TargetSubtargetInfo *STI) const {
  return MachineFunctionInfo::create<Cpu0MachineFunctionInfo>(Allocator, F,
                                                              STI);
}

namespace {

class Cpu0PassConfig : public TargetPassConfig {
public:
  Cpu0PassConfig(Cpu0TargetMachine &TM, PassManagerBase &PM)
      : TargetPassConfig(TM, PM) {
    // A loop can test its pointer against the end, and so drop its counter.
    if (getSubtarget().hasChapter13_3())
      EnableLoopTermFold = true;
  }

  // Staging
  const Cpu0Subtarget &getSubtarget() const {
    return getTM<Cpu0TargetMachine>().getSubtarget();
  }

  // Chapter 12.1
  void addIRPasses() override {
    addPass(createCpu0CheckChapter(getSubtarget())); // Staging
    if (getSubtarget().hasChapter13_11() &&
        getOptLevel() >= CodeGenOptLevel::Default)
      addPass(createCpu0SplitRecursion());
    addPass(createAtomicExpandLegacyPass());
    if (getSubtarget().hasChapter13_4() &&
        getOptLevel() != CodeGenOptLevel::None) {
      // a[i - 1] and a[i + 1] become offsets from one shared a + i.
      addPass(createSeparateConstOffsetFromGEPPass());
      addPass(createStraightLineStrengthReducePass());
      addPass(createEarlyCSEPass());
    }
    if (getSubtarget().hasChapter13_3() &&
        getOptLevel() != CodeGenOptLevel::None)
      addPass(createCpu0SealLoops());
    TargetPassConfig::addIRPasses();
  }

  bool addInstSelector() override {
    addPass(createCpu0ISelDag(getTM<Cpu0TargetMachine>())); // Chapter 3.3
    return false;
  }

  // Chapter 13.4
  void addMachineSSAOptimization() override {
    if (getSubtarget().hasChapter13_8())
      addPass(createCpu0RemoveExtensions());
    TargetPassConfig::addMachineSSAOptimization();
    if (getSubtarget().hasChapter13_4())
      addPass(createCpu0FoldAddresses());
  }

  // Chapter 13.7
  void addPreRegAlloc() override {
    if (TM->Options.EnableIPRA)
      addPass(createCpu0PublicCalls());
  }

  // Chapter 3.4
  void addPreEmitPass() override {
    if (getSubtarget().hasChapter8_2())
      addPass(createCpu0RemoveJumps());
    addPass(createCpu0ExpandBranches()); // Chapter 8.1
    addPass(createCpu0DelaySlotFiller());
  }
};

} // namespace

TargetPassConfig *Cpu0TargetMachine::createPassConfig(PassManagerBase &PM) {
  return new Cpu0PassConfig(*this, PM);
}

void llvm::reportUnsupported(const Function &F, const DebugLoc &DL,
                             const Twine &Message) {
  F.getContext().diagnose(DiagnosticInfoUnsupported(
      F, Message, DL ? DiagnosticLocation(DL) : F.getSubprogram()));
  reportFatalUsageError("cannot compile '" + F.getName() + "'");
}
