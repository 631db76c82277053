//===-- Main.cpp - A GCC-style driver for Cpu0 ----------------------------===//

#include "Cpu0Registration.h"
#include "tools/common/Paths.h"
#include "tools/common/Tool.h"
#include "tools/cpu0-as/Assembler.h"
#include "tools/cpu0-clang/Jobs.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/DiagnosticOptions.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Tool.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Options/Options.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;
using namespace clang::driver;
using namespace cpu0;

/// These come first, so that the user's options override them.
static const char *const Defaults[] = {
    "--start-no-unused-arguments",
    "-fintegrated-as",
    "-fomit-frame-pointer",
    // Cpu0 has no vector registers, and our linker merges no functions.
    "-fno-vectorize",
    "-fno-slp-vectorize",
    "-fno-addrsig",
    // IR made for MIPS is welcome.
    "-Wno-override-module",
    "--end-no-unused-arguments",
};

static void parseBackendOptions(ArrayRef<std::string> Options) {
  SmallVector<const char *> Arguments = {"cpu0-clang"};
  for (const std::string &Option : Options)
    Arguments.push_back(Option.c_str());
  cl::ParseCommandLineOptions(Arguments.size(), Arguments.data());
}

static bool assemble(const Toolchain &Tools, const Command &Job,
                     const opt::ArgList &UserArguments) {
  AssemblerOptions Options;
  Options.IncludeFolders = UserArguments.getAllArgValues(clang::options::OPT_I);
  Options.EmitLineTable = any_of(Job.getArguments(), [](StringRef Argument) {
    return Argument.starts_with("-debug-info-kind=");
  });
  return assemble(Tools.Options.Target,
                  *readFile(Job.getInputInfos()[0].getFilename()),
                  Job.getOutputFilenames()[0], Options);
}

/// As other compilers do, goes on after a bad file to report the next.
static bool runJobs(Toolchain &Tools, const Compilation &Plan) {
  const auto &Jobs = Plan.getJobs().getJobs();
  SmallVector<StringRef> Missing;
  for (const std::unique_ptr<Command> &Job : Jobs) {
    ArrayRef<const char *> Arguments = Job->getArguments();
    bool IsLast = Job == Jobs.back() || (Job == Jobs.end()[-2] &&
                                         Jobs.back()->getCreator().isLinkJob());
    bool Succeeded = true;
    if (any_of(Job->getInputInfos(), [&](const InputInfo &Input) {
          return is_contained(Missing, Input.getFilename());
        }))
      Succeeded = false;
    else if (Job->getCreator().isLinkJob())
      Tools.link(Arguments);
    else if (Arguments[0] == StringRef("-cc1"))
      Succeeded = Tools.compile(Arguments.drop_front(), IsLast);
    else if (Arguments[0] == StringRef("-cc1as"))
      Succeeded = assemble(Tools, *Job, Plan.getArgs());
    else
      fail(Twine("this needs the program '") + Job->getExecutable() +
           "', which is no part of cpu0-clang");

    if (!Succeeded)
      Missing.push_back(Job->getOutputFilenames().empty()
                            ? ""
                            : StringRef(Job->getOutputFilenames()[0]));
  }
  return Missing.empty();
}

int main(int Argc, const char **Argv) {
  if (StringRef(Argv[0]).ends_with(".lto"))
    return runLinker({Argv + 1, Argv + Argc});
  bool IsCXX = StringRef(Argv[0]).ends_with("++");
  const char *Name = IsCXX ? "cpu0-clang++" : "cpu0-clang";
  initTool(Name);
  initializeBackend();

  BumpPtrAllocator Strings;
  SmallVector<const char *> Given(Argv + 1, Argv + Argc);
  orFail(cl::ExpansionContext(Strings, cl::TokenizeGNUCommandLine)
             .expandResponseFiles(Given));
  Toolchain Tools{takeCpu0Options(Given), IsCXX};
  remove_fatal_error_handler();
  install_fatal_error_handler(
      [](void *Tools, const char *Reason, bool) {
        static_cast<Toolchain *>(Tools)->failWithLine();
        fail(Reason);
      },
      &Tools);
  addLinkerDefaults(Tools.Options);
  if (Tools.Options.LearnerLlc.empty())
    parseBackendOptions(Tools.Options.ForBackend);

  std::vector<const char *> Arguments = {Name, IsCXX ? "--driver-mode=g++"
                                                     : "--driver-mode=gcc"};
  std::string Resources = "-resource-dir=" + getToolchainPath("runtime/clang");
  Arguments.push_back(Resources.c_str());
  append_range(Arguments, Defaults);
  append_range(Arguments, Tools.Options.ForClang);

  clang::DiagnosticOptions Style;
  Style.ShowColors = sys::Process::StandardErrHasColors();
  clang::TextDiagnosticPrinter Printer(errs(), Style);
  Printer.setPrefix(Name);
  clang::DiagnosticsEngine Diagnostics(clang::DiagnosticIDs::create(), Style,
                                       &Printer, /*ShouldOwnClient=*/false);
  Driver Planner(siblingTool(Name), Tools.Options.Target.getTriple().str(),
                 Diagnostics);
  std::unique_ptr<Compilation> Plan(Planner.BuildCompilation(Arguments));
  if (!Plan || Diagnostics.hasErrorOccurred())
    return 1;

  for (const char *Temporary : Plan->getTempFiles())
    sys::RemoveFileOnSignal(Temporary);
  bool IsDryRun = Plan->getArgs().hasArg(clang::options::OPT__HASH_HASH_HASH);
  if (IsDryRun || Plan->getArgs().hasArg(clang::options::OPT_v))
    Plan->getJobs().Print(errs(), "\n", /*Quote=*/true);
  return IsDryRun || runJobs(Tools, *Plan) ? 0 : 1;
}
