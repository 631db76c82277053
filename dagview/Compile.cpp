//===-- Compile.cpp - Runs the compiler with the capture on ---------------===//
//
// Source goes through cpu0-clang to IR, and then through an llc, which may be a
// learner's. The IR says which CPU, byte order and chapter it is for.
//
//===----------------------------------------------------------------------===//

#include "dagview/Compile.h"
#include "chapters/LearnerBackend.h"
#include "dagview/Names.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace cpu0::dagview {

using Words = std::vector<std::string>;

static bool isIR(StringRef Path) {
  std::string Extension = sys::path::extension(Path).lower();
  return Extension == ".ll" || Extension == ".bc";
}

static bool startsWithAny(StringRef Option, ArrayRef<StringRef> Prefixes) {
  return any_of(Prefixes, [&](StringRef P) { return Option.starts_with(P); });
}

/// Users may give the options of either tool. This is llc's way to say one.
static StringRef spellForLlc(StringRef Option) {
  return StringSwitch<StringRef>(Option)
      .Cases({"-O", "-Og"}, "-O1")
      .Cases({"-Os", "-Oz"}, "-O2")
      .Cases({"-O4", "-Ofast"}, "-O3")
      .Case("-EB", "-march=cpu0")
      .Case("-EL", "-march=cpu0el")
      .Cases({"-fPIC", "-fpic"}, "-relocation-model=pic")
      .Default(Option);
}

static Words clangOptions(const Configuration &C) {
  Words Result;
  for (StringRef Option : C.CompilerOptions)
    if (Option.consume_front("-relocation-model="))
      Result.push_back(Option == "pic" ? "-fPIC" : "-fno-pic");
    else if (!startsWithAny(Option, {"-has-lld", "-mattr=", "-verify-"}))
      Result.push_back(Option.str());
  return Result;
}

static Words llcOptions(const Configuration &C, bool AfterClang) {
  Words Result;
  if (AfterClang)
    Result.push_back("-O0"); // Clang's default, and not llc's.
  bool IsForLLVM = false;
  for (StringRef Given : C.CompilerOptions) {
    StringRef Option = spellForLlc(Given);
    bool IsMissingFromIR =
        std::exchange(IsForLLVM, Given == "-mllvm") ||
        startsWithAny(Option, {"-O", "-cpu0-", "-enable-cpu0-", "-force-cpu0-",
                               "-mattr=", "-verify-"});
    if (!IsForLLVM && (IsMissingFromIR || !AfterClang))
      Result.push_back(Option.str());
  }
  return Result;
}

static Words captureOptions(const Options &O, const Configuration &C) {
  std::string Command = "cpu0 dag " + C.text();
  return {"-dag-function=" + O.Function,
          "-dag-first-line=" + utostr(O.FirstLine),
          "-dag-last-line=" + utostr(O.LastLine),
          "-dag-command=" + StringRef(Command).rtrim().str() + " " +
              quoteForShell(O.Input),
          "-dag-mark-assembly",
          "-show-mc-encoding"};
}

static Error runClang(const Options &O, const Configuration &C,
                      const TemporaryFile &IR) {
  Words Command = {siblingTool("cpu0-clang")};
  if (!C.Backend.empty())
    Command.push_back("--backend=" + C.Backend);
  append_range(Command, clangOptions(C));
  append_values(Command, "-c", "-emit-llvm", "-gline-tables-only",
                "-fno-discard-value-names", O.Input, "-o", IR.getPath());
  if (runProgram(Command) == 0)
    return Error::success();
  return createStringError("'" + O.Input + "' does not compile");
}

/// The program and its options for the code.
static Words llcCommand(const Configuration &C, bool AfterClang) {
  Words Command = llcOptions(C, AfterClang);
  if (C.Backend.empty()) {
    Command.insert(Command.begin(), siblingTool("cpu0-llc"));
    return Command;
  }
  LearnerBackend Theirs(C.Backend);
  for (std::string &Option : Command)
    Option = Theirs.spell(Option);
  Command.insert(Command.begin(), {Theirs.build(), "-verify-machineinstrs"});
  return Command;
}

/// Returns what the program said if it failed, or else nothing.
static std::string runLlc(const Words &Command, const Configuration &C) {
  TemporaryFile Messages("txt");
  std::string Problem;
  int Status = sys::ExecuteAndWait(
      Command[0], to_vector_of<StringRef>(Command), std::nullopt,
      {std::nullopt, std::nullopt, Messages.getPath()}, 0, 0, &Problem);
  std::string Said = readFile(Messages.getPath())->getBuffer().str();
  if (Status < 0 || (Status && Said.empty()))
    Said += (C.Backend.empty() ? "cpu0-llc"
                               : "the backend in '" + C.Backend + "'") +
            " crashed: " + Problem + "\n";
  errs() << Said;
  return Status ? json::fixUTF8(Said) : "";
}

Expected<Recording> compile(const Options &O, const Configuration &C) {
  if (std::error_code Problem =
          sys::fs::access(O.Input, sys::fs::AccessMode::Exist))
    return createStringError("cannot read '" + O.Input +
                             "': " + Problem.message());
  if (is_contained({".s", ".o", ".a", ".hex", ".mir"},
                   sys::path::extension(O.Input).lower()))
    return createStringError("'" + O.Input +
                             "' has no DAG: give C, C++ or IR (.ll, .bc)");

  TemporaryFile IR("bc"), Records("txt"), Assembly("s");
  bool IsSource = !isIR(O.Input);
  if (IsSource)
    if (Error E = runClang(O, C, IR))
      return E;

  Words Command = llcCommand(C, IsSource);
  append_values(Command, IsSource ? IR.getPath() : O.Input, "-o",
                Assembly.getPath(), "-dag-capture=" + Records.getPath());
  append_range(Command, captureOptions(O, C));

  Recording Result;
  Result.Label = C.text();
  Result.Failure = runLlc(Command, C);
  Result.addRecords(readFile(Records.getPath()));
  Result.addAssembly(readFile(Assembly.getPath())->getBuffer());
  Result.addSources(/*Trusted=*/IsSource);
  return Result;
}

} // namespace cpu0::dagview
