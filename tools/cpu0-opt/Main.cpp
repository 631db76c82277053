//===-- Main.cpp - Runs passes on IR, as they would for Cpu0 --------------===//
//
// Stock opt refuses our triple, and would not know Cpu0's costs. The passes
// of lbdex/passes are built in.
//
//===----------------------------------------------------------------------===//

#include "Cpu0Registration.h"
#include "lbdex/passes/Passes.h"
#include "tools/common/Tool.h"
#include "tools/cpu0-llc/IRInput.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace cpu0;

static cl::opt<std::string> InputPath(cl::Positional,
                                      cl::desc("<file.ll or .bc>"),
                                      cl::init("-"),
                                      cl::cat(getIRToolCategory()));
static cl::opt<std::string>
    OutputPath("o", cl::desc("The output (default: standard output)"),
               cl::value_desc("file"), cl::init("-"),
               cl::cat(getIRToolCategory()));
static cl::opt<std::string>
    Pipeline("passes",
             cl::desc("The passes to run, such as mem2reg,instcombine"),
             cl::cat(getIRToolCategory()));
static cl::alias PipelineAlias("p", cl::aliasopt(Pipeline));
static cl::opt<std::string>
    Level("O", cl::desc("Run the usual passes for level 0, 1, 2, 3, s or z"),
          cl::Prefix, cl::cat(getIRToolCategory()));
static cl::opt<bool> AsText("S", cl::desc("Write text, not bitcode"),
                            cl::cat(getIRToolCategory()));
static cl::opt<bool> NoOutput("disable-output", cl::desc("Write nothing"),
                              cl::cat(getIRToolCategory()));
static cl::opt<bool> VerifyEach("verify-each",
                                cl::desc("Verify the IR after each pass"),
                                cl::cat(getIRToolCategory()));

static void runPasses(StringRef Text, IRInput &Input) {
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager CallGraph;
  ModuleAnalysisManager Modules;
  PassInstrumentationCallbacks Callbacks;
  StandardInstrumentations Instruments(Input.Context, /*DebugLogging=*/false,
                                       VerifyEach);
  Instruments.registerCallbacks(Callbacks, &Modules);

  PassBuilder Builder(Input.TM.get(), {}, std::nullopt, &Callbacks);
  registerPasses(Builder);
  Builder.registerLoopAnalyses(Loops);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerCGSCCAnalyses(CallGraph);
  Builder.registerModuleAnalyses(Modules);
  Builder.crossRegisterProxies(Loops, Functions, CallGraph, Modules);

  ModulePassManager Passes;
  orFail(Builder.parsePassPipeline(Passes, Text));
  Passes.run(*Input.Module, Modules);
}

int main(int Argc, const char **Argv) {
  initTool("cpu0-opt");
  initializeBackend();
  parseIRToolOptions(ArrayRef(Argv, Argc),
                     "Optimises LLVM IR for Cpu0\n\n"
                     "  Example: cpu0-opt -passes=mem2reg -S hello.ll\n");
  if (!Level.empty() && !Pipeline.empty())
    fail("give -O or -passes, not both: -passes='default<O2>,...' combines "
         "them");
  std::string Passes = Level.empty() ? Pipeline : "default<O" + Level + ">";

  IRInput Input(InputPath, CodeGenOptLevel::Default);
  if (!Passes.empty())
    runPasses(Passes, Input);
  if (NoOutput)
    return 0;

  std::string Output;
  raw_string_ostream OS(Output);
  if (AsText || (OutputPath == "-" && sys::Process::StandardOutIsDisplayed()))
    OS << *Input.Module;
  else
    WriteBitcodeToFile(*Input.Module, OS);
  writeFile(OutputPath, Output);
}
