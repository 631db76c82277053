//===-- Compile.cpp - Runs Clang's front end on one file ------------------===//

#include "runtime/Runtime.h"
#include "tools/common/Tool.h"
#include "tools/cpu0-clang/Jobs.h"
#include "tools/cpu0-llc/ForeignIR.h"
#include "Clang/Cpu0LargeStructs.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/CodeGen/CodeGenAction.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/Timer.h"

using namespace clang;
using namespace cpu0;

/// Packaged Clang expects Polly to be linked in, but ships no archive of it.
llvm::PassPluginLibraryInfo getPollyPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Polly", "", [](llvm::PassBuilder &) {}};
}

namespace {

/// Gives the module our triple in place of the one that Clang works with.
template <typename Action> struct ForCpu0 : Action {
  void ExecuteAction() override {
    if (this->getCurrentFileKind().getLanguage() != Language::LLVM_IR)
      this->getCodeGenerator()->GetModule()->setTargetTriple(
          llvm::Triple(this->getCompilerInstance().getTargetOpts().Triple));
    Action::ExecuteAction();
  }
};

/// The first pass, at every level of optimisation.
struct PassStructsWhole : llvm::PassInfoMixin<PassStructsWhole> {
  static bool isRequired() { return true; }
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &) {
    passLargeStructsWhole(M);
    return llvm::PreservedAnalyses::none();
  }
};

/// Holds back the backend's refusal until it can name a line.
struct Printer : TextDiagnosticPrinter {
  Toolchain &Tools;
  Printer(Toolchain &Tools, DiagnosticOptions &Style)
      : TextDiagnosticPrinter(llvm::errs(), Style), Tools(Tools) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Info.getID() == diag::err_fe_backend_unsupported)
      Tools.failWithLine();
    TextDiagnosticPrinter::HandleDiagnostic(Level, Info);
  }
};

} // namespace

static std::unique_ptr<FrontendAction> createAction(frontend::ActionKind Kind) {
  switch (Kind) {
  case frontend::EmitAssembly:
    return std::make_unique<ForCpu0<EmitAssemblyAction>>();
  case frontend::EmitObj:
    return std::make_unique<ForCpu0<EmitObjAction>>();
  case frontend::EmitLLVM:
    return std::make_unique<ForCpu0<EmitLLVMAction>>();
  case frontend::EmitBC:
    return std::make_unique<ForCpu0<EmitBCAction>>();
  case frontend::PrintPreprocessedInput:
    return std::make_unique<PrintPreprocessedAction>();
  case frontend::RunPreprocessorOnly:
    return std::make_unique<PreprocessOnlyAction>();
  case frontend::ParseSyntaxOnly:
    return std::make_unique<SyntaxOnlyAction>();
  case frontend::ASTDump:
    return std::make_unique<ASTDumpAction>();
  case frontend::GeneratePCH:
    return std::make_unique<GeneratePCHAction>();
  default:
    fail("cpu0-clang can preprocess, check, dump the AST and compile, but not "
         "this");
  }
}

static bool runsBackend(frontend::ActionKind Kind) {
  return Kind == frontend::EmitAssembly || Kind == frontend::EmitObj;
}

static bool tracksLines(const CompilerInstance &Clang) {
  return Clang.getCodeGenOpts().getDebugInfo() !=
         llvm::codegenoptions::NoDebugInfo;
}

/// Our libraries' headers take the place of the host's.
static void addLibraryHeaders(CompilerInstance &Clang) {
  HeaderSearchOptions &Search = Clang.getHeaderSearchOpts();
  if (!Search.UseStandardSystemIncludes)
    return;
  Search.UseStandardSystemIncludes = false;
  auto Add = [&](runtime::Language Library, frontend::IncludeDirGroup Group) {
    for (const std::string &Folder : runtime::headerFolders(Library))
      Search.AddPath(Folder, Group, /*IsFramework=*/false,
                     /*IgnoreSysRoot=*/true);
  };
  if (Clang.getLangOpts().CPlusPlus && Search.UseStandardCXXIncludes)
    Add(runtime::Language::CXX, frontend::System);
  // After Clang's own headers, but before the user's -idirafter folders.
  auto &Entries = Search.UserEntries;
  size_t Earlier = Entries.size();
  Add(runtime::Language::C, frontend::After);
  std::rotate(Entries.begin(), Entries.begin() + Earlier, Entries.end());
}

/// Clang would give the module our layout without a look at its own.
static void checkIR(StringRef Path, const Machine &Target) {
  if (Path == "-") // It can be read only once.
    return;
  bool IsChecked = false;
  auto Check = [&](StringRef Triple, StringRef Layout) {
    refuseForeignIR(Path, Triple, Layout);
    bool IsBig = Layout.starts_with("E");
    if (!Layout.empty() && IsBig == Target.IsLittleEndian)
      fail("'" + Path + "' is IR for the other byte order: compile it with " +
           (IsBig ? "-EB" : "-EL"));
    IsChecked = true;
    // A bad layout stops the parser here. Clang will read the rest.
    return std::optional<std::string>("stop");
  };
  llvm::LLVMContext Context;
  llvm::SMDiagnostic Problem;
  if (llvm::parseIRFile(Path, Problem, Context, llvm::ParserCallbacks(Check)) ||
      IsChecked)
    return;
  Problem.print(nullptr, llvm::errs());
  fail("cannot read the IR in '" + Path + "'");
}

static void configure(CompilerInstance &Clang, const CompilerOptions &Options) {
  TargetOptions &Target = Clang.getTargetOpts();
  Target.Triple = Options.Target.getTriple().str();
  Target.CPU = Options.Target.createSubtargetInfo()->getCPU();
  Target.Features = Options.Target.getFeatures();
  addLibraryHeaders(Clang);

  // Where failWithLine() cannot help, or errors are likely, lines are tracked
  // from the start.
  const FrontendInputFile &Input = Clang.getFrontendOpts().Inputs[0];
  CodeGenOptions &CodeGen = Clang.getCodeGenOpts();
  bool IsReadOnce = runsBackend(Clang.getFrontendOpts().ProgramAction) &&
                    !llvm::sys::fs::is_regular_file(Input.getFile());
  if ((IsReadOnce || !Options.Target.Chapter.empty()) && !tracksLines(Clang))
    CodeGen.setDebugInfo(llvm::codegenoptions::LocTrackingOnly);

  if (Input.getKind().getLanguage() == Language::LLVM_IR)
    return checkIR(Input.getFile(), Options.Target);
  CodeGen.PassBuilderCallbacks.push_back([](llvm::PassBuilder &Builder) {
    Builder.registerPipelineStartEPCallback(
        [](llvm::ModulePassManager &Passes, llvm::OptimizationLevel) {
          Passes.addPass(PassStructsWhole());
        });
  });
}

/// With the timers that -ftime-report asks for.
static bool execute(CompilerInstance &Clang, FrontendAction &Action) {
  if (!Clang.getCodeGenOpts().TimePasses)
    return Clang.ExecuteAction(Action);
  Clang.createFrontendTimer();
  Clang.getFrontendTimer().startTimer();
  bool Succeeded = Clang.ExecuteAction(Action);
  Clang.getFrontendTimer().stopTimer();
  llvm::TimerGroup::printAll(llvm::errs());
  llvm::TimerGroup::clearAll();
  return Succeeded;
}

// Tracking each instruction's line takes a tenth of the compile time, and only
// an error needs it.
void Toolchain::failWithLine() {
  if (JobWithoutLines.empty())
    return;
  std::vector<const char *> Again = JobWithoutLines;
  Again.insert(Again.end(),
               {"-debug-info-kind=line-tables-only", "-w", "-o", "/dev/null"});
  if (compile(Again, /*IsLastJob=*/true))
    return;
  llvm::sys::RunInterruptHandlers(); // They remove the unfinished output.
  std::_Exit(1);
}

bool Toolchain::compile(ArrayRef<const char *> Arguments, bool IsLastJob) {
  auto Clang = std::make_unique<CompilerInstance>();
  TextDiagnosticBuffer Early;
  DiagnosticOptions EarlyOptions;
  DiagnosticsEngine EarlyEngine(DiagnosticIDs::create(), EarlyOptions, &Early,
                                /*ShouldOwnClient=*/false);
  bool Parsed = CompilerInvocation::CreateFromArgs(Clang->getInvocation(),
                                                   Arguments, EarlyEngine);
  Clang->createVirtualFileSystem();
  Clang->createDiagnostics(new Printer(*this, Clang->getDiagnosticOpts()));
  Early.FlushDiagnostics(Clang->getDiagnostics());
  if (!Parsed)
    return false;

  configure(*Clang, Options);
  HasCXX |= Clang->getLangOpts().CPlusPlus;
  // Freeing takes time, and is only worth it if more files follow.
  Clang->getFrontendOpts().DisableFree = IsLastJob;
  Clang->getCodeGenOpts().DisableFree = IsLastJob;

  // For a learner's backend, Clang stops at the IR.
  FrontendOptions &Job = Clang->getFrontendOpts();
  frontend::ActionKind Wanted = Job.ProgramAction;
  std::string Output = Job.OutputFile;
  std::optional<TemporaryFile> Bitcode;
  if (Options.Backend && runsBackend(Wanted)) {
    Job.ProgramAction = frontend::EmitBC;
    Job.OutputFile = Bitcode.emplace("bc").getPath();
  }
  // With -flto the linker generates the code, so an object holds bitcode.
  if (Clang->getCodeGenOpts().PrepareForLTO && Wanted == frontend::EmitObj)
    Job.ProgramAction = frontend::EmitBC;

  std::unique_ptr<FrontendAction> Action = createAction(Job.ProgramAction);
  bool LacksLines = runsBackend(Job.ProgramAction) && !tracksLines(*Clang);
  llvm::SaveAndRestore Running(
      JobWithoutLines, LacksLines ? Arguments : ArrayRef<const char *>());
  bool Succeeded = execute(*Clang, *Action);
  if (Succeeded && Bitcode)
    Succeeded = runLearnerBackend(Bitcode->getPath(),
                                  Clang->getCodeGenOpts().OptimizationLevel,
                                  Output, Wanted == frontend::EmitObj);
  if (IsLastJob) {
    llvm::BuryPointer(std::move(Action));
    llvm::BuryPointer(std::move(Clang));
  }
  return Succeeded;
}
