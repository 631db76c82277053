//===-- Linker.cpp - A link from start to end -----------------------------===//
//
// Start reading here. Phases.h says what each step does, and where it is.
//
//===----------------------------------------------------------------------===//

#include "linker/Linker.h"
#include "linker/Phases.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace cpu0::linker {

static void readScripts(Context &Ctx) {
  Options &Opts = Ctx.Opts;
  for (const std::string &Definition : Opts.Definitions)
    parseDefinition(Ctx, Definition);
  for (const std::string &Name : Opts.Scripts)
    if (std::optional<MemoryBufferRef> Text = Ctx.open(Ctx.findFile(Name)))
      parseScript(Ctx, *Text);
  if (Opts.Relocatable) {
    if (!Ctx.Layout.Body.empty())
      Ctx.error("-r gives no addresses, so it takes no layout or --defsym");
  } else if (!Ctx.Layout.HasSections) {
    parseScript(Ctx, {DefaultScript, "the default script"});
  }
  if (Opts.Entry.empty() && !Opts.Shared && !Opts.Relocatable)
    Opts.Entry = "_start";
  if (Opts.Inputs.empty() && !Ctx.failed())
    Ctx.error("no input files; try --help");
}

static void selectSections(Context &Ctx) {
  createSyntheticSections(Ctx);
  matchSections(Ctx);
  declareLinkerSymbols(Ctx);
  if (Ctx.isDynamic())
    classifySymbols(Ctx);
  if (Ctx.Opts.GcSections) {
    attachFrames(Ctx);
    collectGarbage(Ctx);
  }
  pruneFrames(Ctx);
}

static void layOut(Context &Ctx) {
  if (Ctx.isDynamic())
    planDynamicTables(Ctx);
  placeSections(Ctx);
  mergeConstants(Ctx);
  do
    assignAddresses(Ctx);
  while (!Ctx.failed() && addThunks(Ctx));
  for (auto [Index, Section] : enumerate(Ctx.Outputs))
    Section->Index = Index + 1;
}

static void findEntry(Context &Ctx) {
  StringRef Name = Ctx.Opts.Entry;
  const Symbol *Sym = Ctx.findSymbol(Name);
  if (Sym && Sym->isDefined() && !Sym->isDropped()) {
    Ctx.Entry = Sym->address();
    return;
  }
  if (Name.empty() || !Name.getAsInteger(0, Ctx.Entry))
    return;
  // Only a bare image may go without: it starts at its first instruction.
  const OutputSection *Text = Ctx.findOutput(".text");
  if (Name != "_start" || Ctx.Opts.GcSections)
    return Ctx.error("the entry symbol " + quote(Name) +
                     " is not defined; name one with -e");
  Ctx.Entry = Text ? Text->Address : 0;
  if (!Ctx.Opts.Binary)
    Ctx.warn("the entry symbol '_start' is not defined; starting at " +
             hex(Ctx.Entry));
}

static void fillTables(Context &Ctx) {
  fillStubs(Ctx);
  fillFrameIndex(Ctx);
  if (Ctx.isDynamic())
    fillDynamicTables(Ctx);
}

Error prepare(Context &Ctx) {
  using Steps = std::vector<void (*)(Context &)>;
  for (auto *Step :
       Ctx.Opts.Relocatable
           ? Steps{readScripts, readInputs, combineObjects}
           : Steps{readScripts, readInputs, selectSections, scanRelocations,
                   layOut, createSegments, findEntry, fillTables}) {
    Step(Ctx);
    if (Ctx.failed())
      break;
  }
  return Ctx.takeErrors();
}

static Error cannotWrite(StringRef Path, const Twine &Cause) {
  return createStringError("cannot write '" + Path + "': " + Cause);
}

static Error checkWritable(const Context &Ctx, StringRef Path) {
  sys::fs::file_status Old;
  if (sys::fs::status(Path, Old))
    return Error::success();
  if (is_directory(Old))
    return cannotWrite(Path, "Is a directory");
  if (is_regular_file(Old) && is_contained(Ctx.FilesRead, Old.getUniqueID()))
    return cannotWrite(Path, "it is an input of this link");
  return Error::success();
}

static Error put(raw_fd_ostream &OS, StringRef Bytes) {
  (OS << Bytes).flush();
  std::error_code Problem = OS.error();
  OS.clear_error();
  return errorCodeToError(Problem);
}

/// A file is built under another name, and takes its own when it is whole. A
/// device or a pipe is written as it is.
static Error replaceFile(StringRef Path, StringRef Bytes, bool IsProgram) {
  using namespace sys::fs;
  if (Path == "-" || (exists(Path) && !is_regular_file(Path))) {
    std::error_code Problem;
    outs().flush();
    raw_fd_ostream OS(Path, Problem);
    return Problem ? errorCodeToError(Problem) : put(OS, Bytes);
  }
  Expected<TempFile> File =
      TempFile::create(Path + ".tmp%%%%%%",
                       all_read | all_write | (IsProgram ? all_exe : no_perms));
  if (!File)
    return File.takeError();
  raw_fd_ostream OS(File->FD, /*shouldClose=*/false);
  if (Error E = put(OS, Bytes))
    return joinErrors(std::move(E), File->discard());
  return File->keep(Path);
}

static Error save(StringRef Path, StringRef Bytes, bool IsProgram) {
  if (Error E = replaceFile(Path, Bytes, IsProgram))
    return cannotWrite(Path, toString(std::move(E)));
  return Error::success();
}

static Error writeReports(Context &Ctx) {
  explainLink(Ctx, "Linking '" + Ctx.Opts.Output + "'");
  if (Ctx.Opts.PrintMemoryUsage)
    printMemoryUsage(Ctx, outs());
  if (Ctx.Opts.Map.empty())
    return Error::success();
  std::string Map;
  raw_string_ostream OS(Map);
  printMap(Ctx, OS);
  return save(Ctx.Opts.Map, Map, /*IsProgram=*/false);
}

static Error writeOutput(Context &Ctx) {
  const Options &Opts = Ctx.Opts;
  if (Error E = joinErrors(checkWritable(Ctx, Opts.Output),
                           checkWritable(Ctx, Opts.Map)))
    return E;
  Expected<StringRef> Bytes = buildFile(Ctx);
  if (!Bytes)
    return Bytes.takeError();
  if (Error E = writeReports(Ctx))
    return E;
  return save(Opts.Output, *Bytes, !Opts.Relocatable && !Opts.Binary);
}

/// Answers the options that ask for no link.
static bool printInformation(const Options &Opts) {
  if (Opts.Help)
    Options::printHelp(outs());
  else if (Opts.PrintScript)
    outs() << DefaultScript;
  else if (Opts.Version)
    outs() << "cpu0-ld " CPU0_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  return Opts.Help || Opts.PrintScript || (Opts.Version && Opts.Inputs.empty());
}

static Error run(ArrayRef<std::string> Arguments, Optimizer *Lto) {
  Expected<Options> Opts = Options::parse(Arguments);
  if (!Opts)
    return Opts.takeError();
  if (printInformation(*Opts))
    return Error::success();

  Context Ctx(std::move(*Opts));
  Ctx.Lto = Lto;
  if (Error E = prepare(Ctx))
    return E;
  return writeOutput(Ctx);
}

Error link(ArrayRef<std::string> Arguments) { return run(Arguments, nullptr); }

Error link(ArrayRef<std::string> Arguments, Optimizer &Lto) {
  return run(Arguments, &Lto);
}

} // namespace cpu0::linker
