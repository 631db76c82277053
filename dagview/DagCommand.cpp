//===-- DagCommand.cpp - `cpu0 dag` ---------------------------------------===//

#include "dagview/DagCommand.h"
#include "dagview/Compile.h"
#include "dagview/OutputFolder.h"
#include "dagview/Page.h"
#include "dagview/TextFormat.h"
#include "tools/common/Browser.h"
#include "tools/common/Tool.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/WithColor.h"
#include <thread>

using namespace llvm;

namespace cpu0::dagview {

/// The page can switch between folded and unfolded graphs if there are no more
/// nodes than this in all. Past it, that would double a long wait.
constexpr size_t MostNodesToDrawTwice = 5000;

/// The second compilation's graphs. No function's folder has such a name.
constexpr StringLiteral ComparedFolder = "/compared-with";

constexpr StringRef TooLargeSvg =
    R"(<svg xmlns="http://www.w3.org/2000/svg" width="640" height="50">
<text x="8" y="20">This graph is too large to lay out; index.html shows it as text.</text>
<text x="8" y="40">Narrow it with --lines FIRST-LAST, or raise --max-nodes.</text>
</svg>
)";

/// Without --unfold, or where there is no choice, that is the folded one.
static const DotGraph &chosenOf(const RecordedGraph &G, const Options &O) {
  return O.Unfold && !G.Unfolded.Dot.empty() ? G.Unfolded : G.Folded;
}

static Layout layOut(const Options &O, ArrayRef<Recording> Recordings) {
  std::vector<const RecordedGraph *> Graphs;
  for (const Recording &R : Recordings)
    for (const RecordedFunction &F : R.Functions.values())
      append_range(Graphs, make_pointer_range(F.Graphs));

  Layout Pictures;
  auto Request = [&](const DotGraph &G) {
    if (!G.Dot.empty() && G.Size <= O.MaxNodes)
      Pictures.request(G.Dot, G.Size);
  };
  for (const RecordedGraph *G : Graphs)
    Request(chosenOf(*G, O));
  if (Pictures.totalSize() <= MostNodesToDrawTwice)
    for (const RecordedGraph *G : Graphs) {
      Request(G->Folded);
      Request(G->Unfolded);
    }
  orFail(Pictures.run());
  return Pictures;
}

static void writeGraphs(const Options &O, const Recording &R, StringRef Root,
                        const Layout &Pictures) {
  unsigned Count = 0, AsText = 0;
  for (const auto &[Folder, F] : R.Functions) {
    StringRef Dot;
    for (const RecordedGraph &G : F.Graphs) {
      if (G.Path.empty())
        continue;
      if (!G.Folded.Dot.empty()) // Or else it is as the step before left it.
        Dot = chosenOf(G, O).Dot;
      StringRef Svg = Pictures.svgOf(Dot);
      ++Count;
      AsText += Svg.empty();
      orFail(writeGraph(Root + "/" + Folder + "/" + G.Path, Dot,
                        Svg.empty() ? TooLargeSvg : Svg));
    }
  }
  if (AsText)
    WithColor::note() << AsText << " of " << Count
                      << " graphs are too large to lay out, and are shown as "
                         "text; narrow them with --lines FIRST-LAST, or raise "
                         "--max-nodes\n";
}

static void writeExplorer(const Options &O, ArrayRef<Recording> Recordings) {
  std::vector<std::string> Roots = {O.Folder, O.Folder + ComparedFolder.str()};
  Layout Pictures = layOut(O, Recordings);

  orFail(prepareFolder(O.Folder, Roots));
  std::string Page = O.Folder + "/index.html";
  // Compressing the page takes as long as writing the files does.
  std::thread Writer(
      [&] { writeFile(Page, makePage(O, Recordings, Pictures)); });
  for (auto [R, Root] : zip(Recordings, Roots))
    writeGraphs(O, R, Root, Pictures);
  Writer.join();
  outs() << Page << '\n';
  if (O.Open)
    openInBrowser(Page);
}

static void failIfEmpty(const Options &O, const Recording &R) {
  if (!R.Functions.empty())
    return;
  if (!R.Failure.empty())
    fail("nothing of '" + O.Input + "' was compiled, so nothing is drawn");
  if (O.Function.empty())
    fail("'" + O.Input + "' has no function to draw");
  fail("'" + O.Input + "' has no code for a function '" + O.Function + "'" +
       suggest(O.Function, to_vector_of<StringRef>(R.Skipped)));
}

int runDagCommand(ArrayRef<std::string> Arguments) {
  Options O = orFail(parseDagOptions(Arguments));
  if (O.Help || O.Version) {
    if (O.Help)
      outs() << Usage;
    else
      printVersion(outs());
    return 0;
  }

  std::vector<Recording> Recordings;
  for (const Configuration &C : O.Configurations) {
    Recordings.push_back(orFail(compile(O, C)));
    failIfEmpty(O, Recordings.back());
  }

  if (!O.AsText)
    writeExplorer(O, Recordings);
  else
    for (const Recording &R : Recordings) {
      if (Recordings.size() > 1)
        outs() << "\n==== " << (R.Label.empty() ? "default" : R.Label) << '\n';
      printRecording(outs(), R);
    }
  return any_of(Recordings,
                [](const Recording &R) { return !R.Failure.empty(); });
}

} // namespace cpu0::dagview
