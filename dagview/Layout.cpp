//===-- Layout.cpp - Has Graphviz lay out many graphs ---------------------===//
//
// This runs the dot program, not the library: the library is not thread-safe,
// cannot be stopped, and would slow the start of every other cpu0 command. dot
// takes longer to start than to lay out ten graphs, so each gets a batch.
//
//===----------------------------------------------------------------------===//

#include "dagview/Layout.h"
#include "dagview/Shape.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Threading.h"
#include <deque>

using namespace llvm;

namespace cpu0::dagview {

/// In nodes. The least is worth a process; the most takes half a second.
constexpr size_t LeastBatch = 100, MostBatch = 3000;
/// From here on a graph may be slow, and should not hold others up.
constexpr unsigned LoneGraph = 150;
constexpr unsigned SecondsForBatch = 20;

void Layout::request(StringRef Dot, unsigned Size) {
  if (Pictures.insert({Dot, {Size, ""}}).second)
    TotalSize += Size;
}

StringRef Layout::svgOf(StringRef Dot) const {
  const auto *Found = Pictures.find(Dot);
  return Found == Pictures.end() ? StringRef() : Found->second.Svg;
}

std::vector<Layout::Batch> Layout::divide(Batch Jobs, size_t Work,
                                          unsigned Cores) {
  size_t Target = std::clamp(Work / Cores + 1, LeastBatch, MostBatch);
  auto Weight = [&](const Job &J) {
    return J.Size >= LoneGraph ? Target : J.Size;
  };
  std::vector<Batch> Batches;
  for (Batch Rest = Jobs; !Rest.empty();) {
    size_t Count = 1, Size = Weight(Rest[0]);
    while (Count < Rest.size() && Size < Target && Rest[Count].Size < LoneGraph)
      Size += Weight(Rest[Count++]);
    Batches.push_back(Rest.take_front(Count));
    Rest = Rest.drop_front(Count);
  }
  return Batches;
}

/// One run of dot.
struct Layout::Worker {
  Worker(StringRef Program, Batch Jobs) : Jobs(Jobs) {
    writeFile(Input.getPath(),
              join(map_range(Jobs, [](const Job &J) { return J.Dot; }), ""));
    Process = sys::ExecuteNoWait(Program, {Program, "-Tsvg"}, std::nullopt,
                                 {Input.getPath(), Output.getPath(), ""});
  }

  /// Returns whether there is a picture of every graph.
  bool finish() {
    if (!Process.Pid || sys::Wait(Process, SecondsForBatch).ReturnCode != 0)
      return false;
    constexpr StringLiteral Start = "<?xml ";
    std::unique_ptr<MemoryBuffer> All = readFile(Output.getPath());
    SmallVector<StringRef> Pictures;
    All->getBuffer().split(Pictures, Start, -1, /*KeepEmpty=*/false);
    if (Pictures.size() != Jobs.size())
      return false;
    for (auto [J, Picture] : zip(Jobs, Pictures))
      // Ids get this prefix in every picture but a batch's first.
      J.Svg = Start.str() + join(split(Picture, "id=\"page0,1_"), "id=\"");
    return true;
  }

  Batch Jobs;
  TemporaryFile Input{"dot"}, Output{"svg"};
  sys::ProcessInfo Process;
};

/// A terminal gets one line that counts up, and a log a line for each quarter.
static void showProgress(size_t Before, size_t Now, size_t Total) {
  bool OnTerminal = errs().is_displayed();
  if (OnTerminal || Before * 4 / Total != Now * 4 / Total)
    errs() << "laid out " << Now << " of " << Total << " graphs"
           << (OnTerminal && Now != Total ? '\r' : '\n');
}

Error Layout::runJobs(Batch Jobs) {
  ErrorOr<std::string> Program = sys::findProgramByName("dot");
  if (!Program)
    return createStringError("Graphviz's dot is missing: install the package "
                             "graphviz, or use --format=text");

  unsigned Cores = hardware_concurrency().compute_thread_count();
  size_t Work = sum_of(map_range(Jobs, std::mem_fn(&Job::Size)), size_t(0));
  std::vector<Batch> Batches = divide(Jobs, Work, Cores);
  std::deque<Worker> Workers;
  size_t Next = 0, Done = 0;
  while (Done < Jobs.size()) {
    while (Next < Batches.size() && Workers.size() < Cores)
      Workers.emplace_back(*Program, Batches[Next++]);
    Batch Finished = Workers.front().Jobs;
    if (!Workers.front().finish() && Finished.size() > 1) {
      // Find the graph that is to blame, and do the rest.
      Batches.push_back(Finished.take_front(Finished.size() / 2));
      Batches.push_back(Finished.drop_front(Finished.size() / 2));
    } else {
      Done += Finished.size();
      if (Work > 2 * MostBatch)
        showProgress(Done - Finished.size(), Done, Jobs.size());
    }
    Workers.pop_front();
  }
  return Error::success();
}

Error Layout::run() {
  std::vector<std::optional<Shape>> Shapes(Pictures.size());
  parallelFor(0, Shapes.size(),
              [&](size_t I) { Shapes[I].emplace(Pictures.begin()[I].first); });
  std::vector<Job> Jobs;
  DenseMap<StringRef, size_t> JobOf;
  for (auto [S, P] : zip(Shapes, Pictures.values()))
    if (JobOf.try_emplace(S->dot(), Jobs.size()).second)
      Jobs.push_back({S->dot(), P.Size, ""});

  if (Error E = runJobs(Jobs))
    return E;
  parallelFor(0, Shapes.size(), [&](size_t I) {
    const Job &Done = Jobs[JobOf.at(Shapes[I]->dot())];
    Pictures.begin()[I].second.Svg = Shapes[I]->fillIn(Done.Svg);
  });
  return Error::success();
}

} // namespace cpu0::dagview
