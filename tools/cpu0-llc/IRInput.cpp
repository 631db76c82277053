//===-- IRInput.cpp - Reads IR for the backend ----------------------------===//

#include "tools/cpu0-llc/IRInput.h"
#include "tools/common/Tool.h"
#include "tools/cpu0-llc/ForeignIR.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/CodeGen/CommandFlags.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace cpu0;

cl::OptionCategory &cpu0::getIRToolCategory() {
  static cl::OptionCategory Category("Options");
  return Category;
}

static codegen::RegisterCodeGenFlags StockOptions;
static cl::opt<std::string>
    TripleName("mtriple", cl::desc("cpu0-unknown-elf or cpu0el-unknown-elf"),
               cl::cat(getIRToolCategory()));
static cl::opt<std::string> Chapter("chapter",
                                    cl::desc("The backend as of this chapter"),
                                    cl::value_desc("N"),
                                    cl::cat(getIRToolCategory()));
static cl::opt<bool>
    StackArguments("cpu0-s32-calls",
                   cl::desc("Pass every argument on the stack"),
                   cl::cat(getIRToolCategory()));
static cl::opt<bool>
    HasLLD("has-lld", cl::desc("No effect: our objects always suit a linker"),
           cl::cat(getIRToolCategory()));
static cl::opt<bool> ShowEncoding("show-mc-encoding", cl::Hidden,
                                  cl::desc("Show each instruction's bytes"));

void cpu0::parseIRToolOptions(ArrayRef<const char *> Arguments,
                              StringRef Overview) {
  StringRef Stock[] = {
      "march",           "mcpu",       "relocation-model",    "filetype",
      "print-after-all", "stop-after", "verify-machineinstrs"};
  for (auto &[Name, Option] : cl::getRegisteredOptions())
    if (Name.contains("cpu0") || is_contained(Stock, Name)) {
      Option->Categories = {&getIRToolCategory()};
      Option->setHiddenFlag(cl::NotHidden);
    }
  parseOptions(Arguments, Overview, &getIRToolCategory());
}

static std::string getArchitecture() {
  return codegen::getMArch().empty() ? TripleName : codegen::getMArch();
}

Machine cpu0::getMachineFromOptions() {
  Machine M{false, StackArguments, codegen::getMCPU(), Chapter};
  if (!getArchitecture().empty())
    M.setArchitecture(getArchitecture());
  M.check();
  return M;
}

namespace {

/// Prints as a compiler does, and stops at the first error.
struct Diagnostics : DiagnosticHandler {
  std::string Path;
  explicit Diagnostics(StringRef Path) : Path(Path) {}

  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    if (Info.getSeverity() != DS_Error)
      return false;
    if (const auto *Lack = dyn_cast<DiagnosticInfoUnsupported>(&Info))
      fail((Lack->isLocationAvailable() ? Lack->getLocationStr() : Path) +
           ": in function '" + Lack->getFunction().getName() +
           "': " + Lack->getMessage());
    std::string Text;
    raw_string_ostream OS(Text);
    DiagnosticPrinterRawOStream Printer(OS);
    Info.print(Printer);
    fail(Path + ": " + StringRef(Text).rtrim());
  }
};

} // namespace

static std::unique_ptr<TargetMachine>
createTargetMachine(const Machine &M, bool IsPIC, CodeGenOptLevel Level) {
  M.requireChapter("3.1", "compiling");
  TargetOptions Options =
      codegen::InitTargetOptionsFromCodeGenFlags(M.getTriple());
  Options.MCOptions.AsmVerbose = true;
  Options.MCOptions.ShowMCEncoding = ShowEncoding;
  std::vector<std::string> Features = M.getFeatures();
  append_range(Features, codegen::getMAttrs());
  std::unique_ptr<TargetMachine> TM(M.getTarget().createTargetMachine(
      M.getTriple(), M.CPU, join(Features, ","), Options,
      codegen::getExplicitRelocModel().value_or(IsPIC ? Reloc::PIC_
                                                      : Reloc::Static),
      std::nullopt, Level));
  if (!TM)
    fail("compiling needs chapter 3.1 (the target machine)");
  return TM;
}

/// cpu0-clang notes on each function what it was told to compile for.
static void takeDefaultsFrom(const Module &IR, Machine &M) {
  // The CPUs are named after the target, which a port will have renamed.
  StringRef Family = IR.getTargetTriple().getArchName();
  Family.consume_back("el");
  for (const Function &F : IR) {
    StringRef CPU = F.getFnAttribute("target-cpu").getValueAsString();
    if (F.isDeclaration() || !CPU.consume_front(Family))
      continue;
    if (M.CPU.empty())
      M.CPU = Machine().getTarget().getName() + CPU.str();
    for (StringRef Feature :
         split(F.getFnAttribute("target-features").getValueAsString(), ',')) {
      M.HasStackArguments |=
          Feature == "+s32-calls" && !StackArguments.getNumOccurrences();
      if (M.Chapter.empty() && M.hasChapters() && Feature.consume_front("+ch"))
        M.Chapter = Feature;
    }
    return;
  }
}

[[noreturn]] static void failToParse(const SMDiagnostic &Problem,
                                     StringRef Text) {
  Problem.print(nullptr, errs());
  SmallVector<StringRef, 2> Match;
  if (Regex("\"[^\"]*clang version (1?[0-9]|2[01])\\.").match(Text, &Match))
    WithColor::note()
        << "text IR changes between releases, and this is from Clang "
        << Match[1]
        << ": make bitcode (clang -c -emit-llvm), which stays readable\n";
  std::exit(1);
}

IRInput::IRInput(StringRef Path, CodeGenOptLevel Level)
    : Target(getMachineFromOptions()) {
  Context.setDiagnosticHandler(std::make_unique<Diagnostics>(Path));

  // The parser needs the layout before it reads the first global.
  bool IsOurs = false;
  auto ChooseLayout = [&](StringRef TripleText,
                          StringRef Layout) -> std::optional<std::string> {
    refuseForeignIR(Path, TripleText, Layout);
    Triple Theirs(TripleText);
    IsOurs = Theirs.getArch() == Triple::UnknownArch;
    if (getArchitecture().empty())
      Target.IsLittleEndian =
          Theirs.isLittleEndian() || Theirs.getArchName().ends_with("el");
    return createTargetMachine(Target, false, Level)
        ->createDataLayout()
        .getStringRepresentation();
  };

  std::unique_ptr<MemoryBuffer> File = readFile(Path);
  StringRef Text = File->getBuffer();
  Text.consume_front("\xef\xbb\xbf"); // A byte-order mark.
  SMDiagnostic Problem;
  if (Path.ends_with_insensitive(".mir")) {
    MachineIR =
        createMIRParser(MemoryBuffer::getMemBufferCopy(Text, Path), Context);
    Module = MachineIR->parseIRModule(ChooseLayout);
  } else {
    Module = parseIR(MemoryBufferRef(Text, Path), Problem, Context,
                     ParserCallbacks(ChooseLayout));
  }
  if (!Module)
    failToParse(Problem, Text);

  std::string Faults;
  if (raw_string_ostream OS(Faults); verifyModule(*Module, &OS))
    fail("'" + Path + "' is not valid IR: " + StringRef(Faults).rtrim());

  if (IsOurs && !Module->getTargetTriple().empty())
    takeDefaultsFrom(*Module, Target);
  Target.check();
  TM = createTargetMachine(
      Target, IsOurs && Module->getPICLevel() != PICLevel::NotPIC, Level);
  Module->setTargetTriple(Target.getTriple());
  Module->setDataLayout(TM->createDataLayout());
  codegen::setFunctionAttributes("", "", *Module);
}
