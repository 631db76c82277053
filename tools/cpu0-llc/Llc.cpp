//===-- Llc.cpp - Compiles IR with the registered backend -----------------===//

#include "tools/cpu0-llc/Llc.h"
#include "tools/common/Tool.h"
#include "tools/cpu0-llc/IRInput.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/CodeGen/CommandFlags.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/InitializePasses.h"
#include "llvm/Support/Path.h"
#include "llvm/Target/TargetLoweringObjectFile.h"

using namespace llvm;
using namespace cpu0;

static cl::opt<std::string> InputPath(cl::Positional,
                                      cl::desc("<file.ll, .bc or .mir>"),
                                      cl::init("-"),
                                      cl::cat(getIRToolCategory()));
static cl::opt<std::string>
    OutputPath("o", cl::desc("The output (default: beside the input)"),
               cl::value_desc("file"), cl::cat(getIRToolCategory()));
static cl::opt<char> Level("O",
                           cl::desc("Optimisation level, 0 to 3 (default: 2)"),
                           cl::Prefix, cl::init('2'),
                           cl::cat(getIRToolCategory()));
static cl::list<std::string>
    OnlyPasses("run-pass", cl::desc("Run just these passes, on a .mir file"),
               cl::value_desc("pass"), cl::CommaSeparated,
               cl::cat(getIRToolCategory()));

static cl::opt<bool>
    Disassemble("disassemble",
                cl::desc("Print the assembly for bytes in hexadecimal"),
                cl::cat(getIRToolCategory()));

static void registerPasses() {
  PassRegistry &Registry = *PassRegistry::getPassRegistry();
  initializeCore(Registry);
  initializeCodeGen(Registry);
  initializeLoopStrengthReducePass(Registry);
  initializeConstantHoistingLegacyPassPass(Registry);
  initializeScalarizeMaskedMemIntrinLegacyPassPass(Registry);
}

static std::string getOutputPath() {
  if (!OutputPath.empty() || InputPath == "-")
    return OutputPath.empty() ? "-" : OutputPath.getValue();
  SmallString<128> Path(InputPath);
  sys::path::replace_extension(
      Path, codegen::getFileType() == CodeGenFileType::ObjectFile ? "o" : "s");
  return std::string(Path);
}

static void addOnlyPasses(legacy::PassManager &Passes, TargetMachine &TM,
                          MachineModuleInfoWrapperPass *ModuleInfo,
                          raw_ostream &OS) {
  TargetPassConfig *Config = TM.createPassConfig(Passes);
  Passes.add(Config);
  Passes.add(ModuleInfo);
  for (const std::string &Name : OnlyPasses) {
    const PassInfo *Info = PassRegistry::getPassRegistry()->getPassInfo(Name);
    if (!Info || !Info->getNormalCtor())
      fail("there is no pass '" + Name + "' that can run by itself");
    Config->addMachinePrePasses();
    Passes.add(Info->createPass());
    Config->addMachinePostPasses("After " + Name);
  }
  Config->setInitialized();
  Passes.add(createPrintMIRPass(OS));
  Passes.add(createFreeMachineFunctionPass());
}

/// Says what the backend lacks before LLVM stumbles over the gap.
static void requireParts(const IRInput &Input) {
  const Target &T = Input.Target.getTarget();
  bool WantsObject = codegen::getFileType() == CodeGenFileType::ObjectFile;
  if (WantsObject)
    Input.Target.requireChapter("5.1", "an object file");
  if (WantsObject && !T.hasMCAsmBackend())
    fail("an object file needs chapter 5.1 (object files)");
  if (TargetPassConfig::willCompleteCodeGenPipeline() && OnlyPasses.empty())
    Input.Target.requireChapter("3.2", "assembly");
  if (!Input.Module->getModuleInlineAsm().empty() && !T.hasMCAsmParser())
    fail("assembly outside a function needs chapter 11.1 (the assembler)");
  std::string Selector = StringRef(T.getBackendName()).lower() + "-isel";
  if (!PassRegistry::getPassRegistry()->getPassInfo(Selector) &&
      !all_of(*Input.Module, std::mem_fn(&Function::isDeclaration)))
    fail("a function needs chapter 3.3 (instruction selection)");
}

int cpu0::runLlc(int Argc, const char **Argv) {
  registerPasses();
  parseIRToolOptions(
      ArrayRef(Argv, Argc),
      "Compiles LLVM IR for Cpu0\n\n"
      "  Example: cpu0-llc -march=cpu0el -mcpu=cpu032I hello.ll -o -\n");
  std::optional<CodeGenOptLevel> Optimisation = CodeGenOpt::parseLevel(Level);
  if (!Optimisation)
    fail("the optimisation level must be from -O0 to -O3");

  if (Disassemble) {
    writeFile(OutputPath.empty() ? "-" : OutputPath.getValue(),
              disassemble(getMachineFromOptions(), *readFile(InputPath)));
    return 0;
  }

  IRInput Input(InputPath, *Optimisation);
  requireParts(Input);
  if (!OnlyPasses.empty() && !Input.MachineIR)
    fail("-run-pass takes a .mir file, which -stop-before=PASS makes");

  SmallString<0> Output;
  raw_svector_ostream OS(Output);
  { // The streamer flushes when its pass goes.
    legacy::PassManager Passes;
    Passes.add(
        new TargetLibraryInfoWrapperPass(Input.Module->getTargetTriple()));
    auto *ModuleInfo = new MachineModuleInfoWrapperPass(Input.TM.get());
    if (!OnlyPasses.empty())
      addOnlyPasses(Passes, *Input.TM, ModuleInfo, OS);
    else if (Input.TM->addPassesToEmitFile(Passes, OS, nullptr,
                                           codegen::getFileType(),
                                           /*DisableVerify=*/true, ModuleInfo))
      fail("assembly needs chapter 3.2 (the assembly printer)");

    Input.TM->getObjFileLowering()->Initialize(
        ModuleInfo->getMMI().getContext(), *Input.TM);
    if (Input.MachineIR && Input.MachineIR->parseMachineFunctions(
                               *Input.Module, ModuleInfo->getMMI()))
      return 1;
    Passes.run(*Input.Module);
  }
  if (codegen::getFileType() != CodeGenFileType::Null)
    writeFile(getOutputPath(), Output);
  return 0;
}
