//===-- Cpu0.td - The Cpu0 target, for TableGen ------------*- tablegen -*-===//
//
// Every generator starts here. The files below describe the machine, and
// TableGen turns them into the Cpu0Gen*.inc files that the C++ includes.
//
//===----------------------------------------------------------------------===//

include "llvm/Target/Target.td"

def Feature32II : SubtargetFeature<"32II", "IsCpu032II", "true",
    "The slt family, beq and bne">;

// Chapter 5.1
def FeatureStackArguments : SubtargetFeature<"s32-calls", "HasStackArguments",
    "true", "Pass every argument on the stack">;

include "Cpu0Schedule.td"

class Cpu0Processor<string name, list<SubtargetFeature> features>
    : ProcessorModel<name, NoSchedModel, features> {
  let SchedModel = Cpu0Pipeline; // Chapter 13.9
}

def : Cpu0Processor<"cpu032I", []>;
def : Cpu0Processor<"cpu032II", [Feature32II]>;

include "Staging/Cpu0Chapters.td"
include "Cpu0RegisterInfo.td"
include "Cpu0InstrFormats.td"
include "Cpu0InstrInfo.td"
include "Cpu0InstrReturn.td"
include "Cpu0InstrConstants.td"
include "Cpu0InstrArithmetic.td"
include "Cpu0InstrLogic.td"
include "Cpu0InstrCompare.td"
include "Cpu0InstrGlobals.td"
include "Cpu0InstrIntegers.td"
include "Cpu0InstrBranch.td"
include "Cpu0InstrCondMove.td"
include "Cpu0InstrCall.td"
include "Cpu0InstrIntrinsics.td"
include "Cpu0InstrSystem.td"
include "Cpu0InstrMacros.td"
include "Cpu0InstrAtomic.td"
include "Cpu0CallingConv.td"

// LLVM's own pseudo-instructions keep their pointers in our registers.
defm : RemapAllTargetPseudoPointerOperands<GPR>;

def Cpu0InstrInfo : InstrInfo;

// Chapter 11.1
def Cpu0AsmParser : AsmParser {
  let ShouldEmitMatchRegisterAltName = true;
}

def Cpu0 : Target {
  let InstructionSet = Cpu0InstrInfo;
  let AssemblyParsers = [Cpu0AsmParser]; // Chapter 11.1
  // No instruction insists on one register, so copies may be propagated freely.
  let AllowRegisterRenaming = true;
}
