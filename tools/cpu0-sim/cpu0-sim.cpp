//===-- cpu0-sim.cpp - The simulator --------------------------------------===//

#include "linker/Disassembly.h"
#include "runtime/StartUp.h"
#include "simulator/LinkingLoader.h"
#include "simulator/Report.h"
#include "simulator/observers/AbiChecker.h"
#include "simulator/observers/PipelineDiagram.h"
#include "simulator/observers/Profiler.h"
#include "simulator/observers/Tracer.h"
#include "tools/common/Tool.h"
#include "tools/cpu0-sim/Options.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/WithColor.h"
#include <unistd.h>

using namespace llvm;
using namespace cpu0;
using namespace cpu0::sim;

using Counts = std::vector<std::pair<std::string, uint64_t>>;

static void printCounts(const Counts &All, Format As) {
  outs().flush();
  if (As == Format::Text) {
    for (const auto &[Name, Value] : All)
      errs() << Name << ": " << Value << '\n';
    return;
  }
  json::OStream Json(errs());
  Json.object([&] {
    for (const auto &Count : All)
      Json.attribute(Count.first, Count.second);
  });
  errs() << '\n';
}

static Counts countsOf(const Machine &M) {
  auto Count = [&](Category Kind) { return M.State.Counts[unsigned(Kind)]; };
  return {{"instructions", M.State.Instructions},
          {"nops", Count(Category::Nop)},
          {"loads", Count(Category::Load)},
          {"stores", Count(Category::Store)},
          {"branches", Count(Category::Jump)},
          {"interrupts", M.Interrupts}};
}

static Counts countsOf(const PipelineModel &Model) {
  Counts Result = {{"cycles", Model.cycles()}};
  for (auto [Cause, Name] : enumerate(StallNames))
    Result.emplace_back(std::string("stalls-") + Name, Model.lostTo(Cause));
  return Result;
}

static raw_ostream &startReport(Machine &M) {
  printBufferedOutput(M);
  outs().flush();
  return WithColor::error(errs(), "cpu0-sim");
}

static raw_ostream &note() { return WithColor::note(errs(), "cpu0-sim"); }

static void reportStop(const Program &P, Symbols &Names) {
  Machine &M = *P.Guest;
  startReport(M) << describeStop(M, Names) << '\n';
  if (M.Stopped.Reason != Stop::Killed)
    printInstruction(errs(), M, Names, M.State.Pc);
  printBacktrace(errs(), M, Names);
  if (P.OrderGuessed)
    note()
        << "with no --endian and no cpu0.config, the image ran as big endian\n";
}

static void reportViolation(const AbiChecker::Violation &V, Machine &M,
                            Symbols &Names) {
  startReport(M) << "calling convention: " << V.Message << '\n';
  printInstruction(errs(), M, Names, V.FoundAt);
  if (V.Culprit) {
    std::string Place = Names.locate(*V.Culprit).front().describe();
    note() << V.CulpritsPart << (Place.empty() ? "" : ", in ") << Place << '\n';
    printInstruction(errs(), M, Names, *V.Culprit);
  }
  note() << "control had then reached\n";
  printBacktrace(errs(), M, Names);
}

static int simulate(Program &P, const Options &Given) {
  Machine &M = *P.Guest;
  Symbols Names(P);
  PipelineModel Model;
  AbiChecker Abi(M, Names);
  Profiler Profile(errs(), M, Names);
  std::vector<std::unique_ptr<Observer>> Printers;
  if (Given.Trace && !Given.Trace->empty() && Names.named(*Given.Trace).empty())
    fail(Given.Input + ": no function '" + *Given.Trace + "' to trace");
  if (Given.Trace)
    Printers.push_back(
        std::make_unique<Tracer>(errs(), M, Names, *Given.Trace));
  if (Given.Pipeline)
    Printers.push_back(std::make_unique<PipelineDiagram>(
        errs(), M, Names, Model, *Given.Pipeline));

  SmallVector<Observer *> Observers;
  if (Given.Pipeline)
    Observers.push_back(&Model);
  if (Given.CheckAbi)
    Observers.push_back(&Abi);
  for (const std::unique_ptr<Observer> &Printer : Printers)
    Observers.push_back(Printer.get());
  if (Given.Profile)
    Observers.push_back(&Profile);

  if (Observers.empty()) {
    run(M, Given.Choice, /*CountKinds=*/Given.Stats.has_value());
  } else if (Observers.front() == &Profile) {
    Profile.runAlone();
    outs().flush();
    Profile.finish();
  } else {
    // At a terminal, the program's output stays in step with the trace.
    outs().SetUnbuffered();
    if (!errs().is_displayed())
      errs().SetBuffered();
    runObserved(M, Observers);
    for (Observer *O : Observers)
      O->finish();
    errs().SetUnbuffered();
  }

  if (Abi.violation())
    reportViolation(*Abi.violation(), M, Names);
  else if (M.Stopped.Reason != Stop::Halted)
    reportStop(P, Names);
  if (Given.Stats || Given.Pipeline) {
    Counts All = countsOf(M);
    if (Given.Pipeline)
      append_range(All, countsOf(Model));
    printCounts(All, Given.Stats.value_or(Format::Text));
  }
  return Abi.violation() ? FaultStatus : exitStatus(M);
}

static int simulateVerilog(MemoryBufferRef File, const Options &Given) {
  // The core has the streams; in lock step, the simulator keeps quiet.
  Host Nobody(-1, nulls(), nulls());
  Program P = orFail(loadAsImage(File, Given.Loading, Nobody));
  Machine &M = *P.Guest;
  M.Limit = Given.Limit;
  VerilogResult Core = orFail(runOnVerilog(M, *Given.Verilog, Given.LockStep));
  M.Stopped = Core.Stopped;
  M.State.Registers[reg::V0] = Core.Result;

  Symbols Names(P);
  if (M.Stopped.Reason == Stop::ReachedLimit) {
    startReport(M) << "reached the limit of " << M.Limit << " instructions\n";
  } else if (M.Stopped.Reason == Stop::Faulted) {
    std::string Place = Names.locate(Core.Pc).front().describe();
    startReport(M) << "the core stopped at a fault"
                   << (Place.empty() ? "" : ", in ") << Place << '\n';
    printInstruction(errs(), M, Names, Core.Pc);
    note() << "without --verilog, the simulator says more\n";
  }
  if (Given.Stats)
    printCounts({{"instructions", Core.Instructions},
                 {"nops", Core.Nops},
                 {"interrupts", Core.Interrupts},
                 {"cycles", Core.Cycles}},
                *Given.Stats);
  return exitStatus(M);
}

static void prepareLinking(MemoryBufferRef First, LoadOptions &Loading) {
  StringRef Name = First.getBufferIdentifier();
  const linker::LoaderOptions &Linking = Loading.Linking;
  if (isObject(First))
    Loading.Objects = orFail(runtime::withStartUp(Loading.Objects));
  else if (Loading.Objects.size() > 1)
    fail(Name + ": is no object, so it runs alone; put -- before the "
                "program's arguments");
  else if ((Linking.Base || Linking.Explain.Format) && !isDynamic(First))
    fail(Name + ": is linked statically, which leaves the loader nothing to "
                "move or explain; try cpu0-ld --explain");
}

int main(int Argc, const char **Argv) {
  initTool("cpu0-sim");
  linker::initializeSparcMC(); // For --explain.
  Options Given = readOptions(ArrayRef(Argv, Argc));
  std::unique_ptr<MemoryBuffer> File = readFile(Given.Input);
  prepareLinking(*File, Given.Loading);
  if (Given.Verilog)
    return simulateVerilog(*File, Given);

  Host World(STDIN_FILENO, outs(), errs());
  if (!Given.Folder.empty())
    orFail(World.shareFolder(Given.Folder));
  auto Load = [&] {
    Expected<Program> P = load(*File, Given.Loading, World);
    if (P)
      P->Guest->Limit = Given.Limit;
    return P;
  };
  Program P = orFail(Load());
  if (Given.Loading.Linking.Explain.Format == linker::ExplainOptions::Html)
    return 0;
  if (!Given.Debug)
    return simulate(P, Given);
  Given.Debug->Reload = Load;
  orFail(debug(P, *Given.Debug));
  return 0;
}
