//===-- Dot.cpp - Graphs in Graphviz's language ---------------------------===//
//
// Values flow down the picture: a node's operands are its top row and its
// results its bottom row. Each kind of node and edge has its own line style as
// well as its own colour, and a class by which the page's themes find it.
//
//===----------------------------------------------------------------------===//

#include "dagview/capture/Dot.h"
#include "dagview/Names.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cpu0::dagview {

constexpr StringLiteral Preamble = R"(digraph dag {
  graph [fontname=monospace fontsize=9 nodesep=0.22 ranksep=0.4 nslimit=8]
  node [fontname=monospace fontsize=11 shape=record style=filled height=0.1
        margin="0.08,0.03" color="#444c56"]
  edge [arrowsize=0.6 color="#444c56"]
)";

constexpr StringLiteral ChainEdge =
    R"(class=chain style=dashed color="#1f6feb")";
constexpr StringLiteral GlueEdge = R"(class=glue penwidth=3 color="#cf222e")";

static StringRef styleOf(NodeKind Kind) {
  static constexpr StringLiteral Styles[] = {
      R"(class=generic shape=Mrecord fillcolor="#f6f8fa")",
      R"(class=target style="filled,dashed" penwidth=1.6 fillcolor="#f3e8ff")",
      R"(class=machine penwidth=2.2 fillcolor="#ddf4ff")"};
  return Styles[unsigned(Kind)];
}

/// Keeps a long name, such as a mangled one, from stretching the whole graph.
static std::string shortLabel(StringRef Text) {
  constexpr size_t MaxLength = 60;
  if (Text.size() <= MaxLength)
    return escapeLabel(Text);
  return escapeLabel(printable(Text.take_front(MaxLength - 3))) + "...";
}

static bool isWithin(const Node &N, const DrawingStyle &Style) {
  return !Style.LastLine ||
         (N.Line >= Style.FirstLine && N.Line <= Style.LastLine);
}

namespace {

/// Graphviz's time grows with the square of the edges' total length, and a
/// value used all down a long block makes a thicket. So if a graph's edges are
/// long, the longest are left out, and their users name the source instead.
class LongEdges {
public:
  /// Give all the edges out of a node before any edge into it.
  void add(unsigned From, unsigned To) {
    Height[From] = std::max(Height.lookup(From), Height.lookup(To) + 1);
    Edges.push_back({From, To});
  }

  void choose() {
    size_t Total = 0;
    for (auto [From, To] : Edges)
      Total += lengthOf(From, To);
    Any = Total > MostTotalLength;
  }

  bool contains(unsigned From, unsigned To) const {
    return Any && lengthOf(From, To) > MostLength;
  }

  StringRef legend() const {
    return Any ? "\\na name in place of an edge: the source is far above" : "";
  }

private:
  static constexpr unsigned MostTotalLength = 400, MostLength = 6;

  unsigned lengthOf(unsigned From, unsigned To) const {
    return Height.lookup(From) - Height.lookup(To);
  }

  /// In rows above the bottom, with every node as low as it can go.
  DenseMap<unsigned, unsigned> Height;
  std::vector<std::pair<unsigned, unsigned>> Edges;
  bool Any = false;
};

class GraphDrawer {
public:
  GraphDrawer(const Graph &G, const DrawingStyle &Style) : G(G), Style(Style) {}

  Drawing draw() {
    chooseNodes();
    chooseEdges();
    OS << Preamble << "  label=\"edges: solid value, dashed chain, thick glue"
       << "\\nnodes: rounded generic, dashed target, thick machine"
       << Long.legend() << "\"\n";
    for (const auto &[Id, N] : G.Nodes)
      if (Drawn.contains(Id)) {
        drawNode(Id, N);
        drawEdgesInto(Id, N);
      }
    OS << "}\n";
    return {std::move(Dot), Drawn.size()};
  }

private:
  bool hasFailed(NodeId Id) const { return is_contained(Style.Failed, Id); }

  bool isFolded(NodeId Id) const {
    return Style.Fold && G[Id].Foldable && !hasFailed(Id);
  }

  void chooseNodes() {
    for (const auto &[Id, N] : G.Nodes) {
      if (isFolded(Id) || (!isWithin(N, Style) && !hasFailed(Id)))
        continue;
      Drawn.insert(Id);
      for (Node::Operand Operand : N.Operands)
        if (!isFolded(Operand.Id))
          Drawn.insert(Operand.Id);
    }
  }

  void chooseEdges() {
    for (const auto &[Id, N] : reverse(G.Nodes))
      for (Node::Operand Operand : N.Operands)
        if (Drawn.contains(Id) && Drawn.contains(Operand.Id))
          Long.add(Operand.Id, Id);
    Long.choose();
  }

  bool hasEdge(Node::Operand Operand, NodeId User) const {
    return Drawn.contains(Operand.Id) && !Long.contains(Operand.Id, User);
  }

  std::string operandLabel(Node::Operand Operand, NodeId User) const {
    const Node &N = G[Operand.Id];
    const std::string &Type = N.Types[Operand.Result];
    if (hasEdge(Operand, User))
      return Type;
    if (!isFolded(Operand.Id))
      return Type + " " + Operand.name();
    const std::string &Value = N.Detail.empty() ? N.Name : N.Detail;
    // Blocks, condition codes and register masks have no type worth naming.
    return Type == "ch" || Type == "Untyped" ? Value : Type + " " + Value;
  }

  void drawNode(NodeId Id, const Node &N) {
    OS << "  t" << Id << " [label=\"{";
    for (auto [I, Operand] : enumerate(N.Operands))
      OS << (I ? "|<o" : "{<o") << I << '>'
         << shortLabel(operandLabel(Operand, Id));
    OS << (N.Operands.empty() ? "t" : "}|t") << Id << ": "
       << escapeLabel(N.Name);
    if (!N.Detail.empty())
      OS << "\\n" << shortLabel(N.Detail);
    if (hasFailed(Id))
      OS << "\\nFAILED HERE";
    for (auto [I, Type] : enumerate(N.Types))
      OS << (I ? "|<r" : "|{<r") << I << '>' << escapeLabel(Type);
    OS << (N.Types.empty() ? "" : "}") << "}\" " << styleOf(N.Kind);
    if (hasFailed(Id))
      OS << R"( penwidth=3 color="#cf222e" fillcolor="#ffebe9")";
    OS << "]\n";
  }

  void drawEdgesInto(NodeId Id, const Node &N) {
    for (auto [I, Operand] : enumerate(N.Operands)) {
      if (!hasEdge(Operand, Id))
        continue;
      StringRef Type = G[Operand.Id].Types[Operand.Result];
      OS << "  t" << Operand.Id << ":r" << Operand.Result << ":s -> t" << Id
         << ":o" << I << ":n";
      if (Type == "glue")
        OS << " [" << GlueEdge << " weight=4]";
      else if (Type == "ch" && !G[Operand.Id].Foldable)
        OS << " [" << ChainEdge << ']';
      OS << '\n';
    }
  }

  const Graph &G;
  const DrawingStyle &Style;
  DenseSet<NodeId> Drawn;
  LongEdges Long;
  std::string Dot;
  raw_string_ostream OS{Dot};
};

} // namespace

Drawing drawGraph(const Graph &G, const DrawingStyle &Style) {
  return GraphDrawer(G, Style).draw();
}

/// "t5: LD t2, 0": what the unit's edges show is left out.
static std::string briefText(const Graph &G, NodeId Id) {
  SmallVector<std::string> Operands;
  for (Node::Operand Operand : G[Id].Operands) {
    const Node &Source = G[Operand.Id];
    StringRef Type = Source.Types[Operand.Result];
    if (Source.Foldable && !Source.Detail.empty())
      Operands.push_back(Source.Detail);
    else if (!Source.Foldable && Type != "ch" && Type != "glue")
      Operands.push_back(Operand.name());
  }
  return "t" + utostr(Id) + ": " + G[Id].Name + " " + join(Operands, ", ");
}

static void drawUnit(raw_ostream &OS, const Graph &G, ArrayRef<Unit> Units,
                     unsigned Number,
                     function_ref<bool(unsigned)> HasEdgeFrom) {
  const Unit &U = Units[Number];
  auto NameOf = [](const Unit &Any) {
    return Any.Position ? "#" + utostr(Any.Position) : "#?";
  };
  NodeKind Kind = NodeKind::Generic;
  OS << "  su" << Number << " [label=\"" << NameOf(U) << '|'
     << (U.Nodes.empty() ? "a copy\\l" : "");
  for (NodeId Id : U.Nodes) {
    OS << shortLabel(briefText(G, Id)) << "\\l";
    Kind = std::max(Kind, G[Id].Kind);
  }
  std::string Far;
  for (Unit::Dependence D : U.Dependences)
    if (!HasEdgeFrom(D.On))
      Far += " " + NameOf(Units[D.On]);
  if (!Far.empty())
    OS << shortLabel("after" + Far) << "\\l";
  OS << "\" " << styleOf(Kind) << "]\n";

  for (auto [On, IsValue] : U.Dependences)
    if (HasEdgeFrom(On))
      OS << "  su" << On << " -> su" << Number << " ["
         << (IsValue ? "class=value" : StringRef(ChainEdge)) << "]\n";
}

Drawing drawSchedule(const Graph &G, ArrayRef<Unit> Units,
                     const DrawingStyle &Style) {
  auto IsDrawn = [&](unsigned Number) {
    return !Style.LastLine || any_of(Units[Number].Nodes, [&](NodeId Id) {
      return isWithin(G[Id], Style);
    });
  };
  SmallVector<unsigned> InOrder(
      make_filter_range(seq<unsigned>(Units.size()), IsDrawn));
  sort(InOrder, [&](unsigned A, unsigned B) {
    return std::tie(Units[A].Position, A) < std::tie(Units[B].Position, B);
  });
  LongEdges Long;
  for (unsigned Number : reverse(InOrder))
    for (Unit::Dependence D : Units[Number].Dependences)
      if (IsDrawn(D.On))
        Long.add(D.On, Number);
  Long.choose();

  Drawing Result{"", unsigned(InOrder.size())};
  raw_string_ostream OS(Result.Dot);
  OS << Preamble << "  label=\"#N: place in the final order"
     << "\\nedges: solid value, dashed order" << Long.legend() << "\"\n";
  for (unsigned Number : InOrder)
    drawUnit(OS, G, Units, Number, [&](unsigned On) {
      return IsDrawn(On) && !Long.contains(On, Number);
    });
  OS << "}\n";
  return Result;
}

Drawing drawControlFlow(ArrayRef<FlowBlock> Blocks) {
  Drawing Result{"", unsigned(Blocks.size())};
  raw_string_ostream OS(Result.Dot);
  OS << Preamble << "  graph [ranksep=0.2]\n";
  for (auto [Number, Block] : enumerate(Blocks)) {
    OS << "  b" << Number << " [label=\"" << shortLabel(Block.Name) << "\" "
       << styleOf(NodeKind::Generic) << "]\n";
    for (unsigned Successor : Block.Successors)
      OS << "  b" << Number << " -> b" << Successor << '\n';
  }
  OS << "}\n";
  return Result;
}

} // namespace cpu0::dagview
