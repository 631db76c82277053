//===-- Cpu0TargetMachine.h - The root of the code generator ----*- C++ -*-===//

#ifndef CPU0_CPU0TARGETMACHINE_H
#define CPU0_CPU0TARGETMACHINE_H

#include "Cpu0Subtarget.h"
#include "llvm/CodeGen/CodeGenTargetMachineImpl.h"

namespace llvm {

class Cpu0TargetMachine : public CodeGenTargetMachineImpl {
  std::unique_ptr<TargetLoweringObjectFile> ObjectFile;
  Cpu0Subtarget Subtarget;

public:
  Cpu0TargetMachine(const Target &T, const Triple &TT, StringRef CPU,
                    StringRef Features, const TargetOptions &Options,
                    std::optional<Reloc::Model> RM,
                    std::optional<CodeModel::Model> CM, CodeGenOptLevel OL,
                    bool JIT);
  ~Cpu0TargetMachine() override;

  static StringRef getDataLayoutString(const Triple &TT);

  /// One subtarget serves every function, whatever CPU its attributes name. So
  /// IR that Clang made for MIPS compiles as it is.
  const Cpu0Subtarget &getSubtarget() const { return Subtarget; }
  const Cpu0Subtarget *getSubtargetImpl(const Function &) const override {
    return &Subtarget;
  }

  TargetLoweringObjectFile *getObjFileLowering() const override {
    return ObjectFile.get();
  }

  TargetPassConfig *createPassConfig(PassManagerBase &PM) override;

  // Chapter 6.1
  MachineFunctionInfo *
  createMachineFunctionInfo(BumpPtrAllocator &Allocator, const Function &F,
                            const TargetSubtargetInfo *STI) const override;

  // Chapter 13.3: Cpu0Costs.cpp
  TargetTransformInfo getTargetTransformInfo(const Function &F) const override;
};

} // namespace llvm

#endif
