//===-- DagCommand.cpp - `cpu0 dag` ---------------------------------------===//

#include "dagview/DagCommand.h"
#include "dagview/Compile.h"
#include "dagview/OutputFolder.h"
#include "dagview/Page.h"
#include "dagview/TextFormat.h"
#include "tools/common/Tool.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace cpu0::dagview {

/// The page can switch between folded and unfolded graphs if there are no more
/// nodes than this in all. Past it, that would double a long wait.
constexpr size_t MostNodesToDrawTwice = 10000;

/// The second compilation's graphs. No function's folder has such a name.
constexpr StringLiteral ComparedFolder = "/compared-with";

constexpr StringRef TooLargeSvg =
    R"(<svg xmlns="http://www.w3.org/2000/svg" width="640" height="50">
<text x="8" y="20">This graph is too large to lay out; index.html shows it as text.</text>
<text x="8" y="40">Narrow it with --lines FIRST-LAST, or raise --max-nodes.</text>
</svg>
)";

namespace {

/// A graph of a step, and where its files go.
struct GraphFile {
  std::string Stem;
  const json::Object *Drawing;
  /// The same with the other choice of folding, for the page alone.
  const json::Object *Alternative;
};

} // namespace

static void listGraphs(const Recording &R, StringRef Root, bool Unfold,
                       std::vector<GraphFile> &Graphs) {
  for (const auto &[Folder, Function] : R.Functions)
    for (const json::Object &Dag : objectsAt(Function, "dags"))
      for (const json::Object &Step : objectsAt(Dag, "steps")) {
        GraphFile G = {"", Step.getObject("folded"),
                       Step.getObject("unfolded")};
        if (Step.get("same"))
          G = Graphs.back();
        else if (Unfold && G.Alternative)
          std::swap(G.Drawing, G.Alternative);
        G.Stem = (Root + "/" + Folder + "/" + stringAt(Dag, "folder") + "/" +
                  stringAt(Step, "stem"))
                     .str();
        Graphs.push_back(std::move(G));
      }
}

static Layout layOut(const Options &O, ArrayRef<Recording> Recordings,
                     ArrayRef<GraphFile> Graphs) {
  Layout Pictures;
  size_t Total = 0;
  auto Request = [&](const json::Object *Drawing) {
    unsigned Size = Drawing ? *Drawing->getInteger("size") : ~0u;
    if (!Drawing || Size > O.MaxNodes)
      return;
    Pictures.request(stringAt(*Drawing, "dot"), Size);
    Total += Size;
  };
  for (const Recording &R : Recordings)
    for (const json::Object &Function : R.Functions.values())
      Request(Function.getObject("flow"));
  for (const GraphFile &G : Graphs)
    Request(G.Drawing);
  if (Total <= MostNodesToDrawTwice)
    for (const GraphFile &G : Graphs)
      Request(G.Alternative);
  orFail(Pictures.run());
  return Pictures;
}

static void writeGraphs(ArrayRef<GraphFile> Graphs, const Layout &Pictures) {
  unsigned AsText = 0;
  for (const GraphFile &G : Graphs) {
    StringRef Dot = stringAt(*G.Drawing, "dot"), Svg = Pictures.svgOf(Dot);
    AsText += Svg.empty();
    orFail(writeGraph(G.Stem, Dot, Svg.empty() ? TooLargeSvg : Svg));
  }
  if (AsText)
    WithColor::note() << AsText << " of " << Graphs.size()
                      << " graphs are too large to lay out, and are shown as "
                         "text; narrow them with --lines FIRST-LAST, or raise "
                         "--max-nodes\n";
}

static void openInBrowser(StringRef Page) {
  ErrorOr<std::string> Opener = sys::findProgramByName("xdg-open");
  if (!Opener) {
    WithColor::warning() << "--open needs xdg-open, from the package "
                            "xdg-utils; open the page yourself\n";
    return;
  }
  SmallString<128> Path(Page);
  sys::fs::make_absolute(Path);
  sys::ExecuteNoWait(*Opener, {*Opener, Path}, std::nullopt);
}

static void writeExplorer(const Options &O, ArrayRef<Recording> Recordings) {
  std::vector<std::string> Roots = {O.Folder, O.Folder + ComparedFolder.str()};
  std::vector<GraphFile> Graphs;
  for (auto [R, Root] : zip(Recordings, Roots))
    listGraphs(R, Root, O.Unfold, Graphs);
  Layout Pictures = layOut(O, Recordings, Graphs);

  orFail(prepareFolder(O.Folder, Roots));
  std::string Page = O.Folder + "/index.html";
  writeFile(Page, makePage(O, Recordings, Pictures));
  writeGraphs(Graphs, Pictures);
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
