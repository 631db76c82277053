//===-- DagRecorder.cpp - Records a function's DAGs -----------------------===//

#include "dagview/capture/DagRecorder.h"
#include "dagview/capture/Legalization.h"
#include "llvm/CodeGen/FunctionLoweringInfo.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace cpu0::dagview {

DagRecorder::DagRecorder(FunctionRecorder &Function, SelectionDAGISel &Selector)
    : Function(Function), Selector(Selector), DAG(*Selector.CurDAG),
      Nodes(DAG) {
  idOf(DAG.getEntryNode().getNode());
}

//===-- What LLVM does ----------------------------------------------------===//

void DagRecorder::build(const Instruction &I, Work Build) {
  NodeId First = Nodes.nextId();
  Build();
  if (std::optional<unsigned> Number = Function.numberOf(&I))
    for (NodeId Id : seq(First, Nodes.nextId()))
      BuiltFor[Id] = *Number;
}

void DagRecorder::beginStep(Step S) {
  if (S == Step::Combine1)
    beginBlock();
  if (isViewWanted(S))
    writeView(Function.folder() + "/" + pathOf(Last), drawGraph(Before, Style));
  Running = S;
  InLegalizer = S == Step::Legalize || S == Step::LegalizeVectors;
  PendingCall.clear();
}

void DagRecorder::endStep() {
  if (!Running) // A failure has ended it.
    return;
  Step S = *std::exchange(Running, std::nullopt);
  InLegalizer = false;
  record(S, copyDag(/*WithUnused=*/false));
}

void DagRecorder::legalizeType(SDNode *N, StringRef Role, EVT Type,
                               Work Legalize) {
  SaveAndRestore NotOperations(InLegalizer, false);
  Nodes.noteReason(idOf(N), explainTypeAction(DAG, *N, Role, Type));
  Nodes.setSubject(idOf(N));
  Legalize();
  Nodes.setSubject(std::nullopt);
}

void DagRecorder::legalizeOperation(Work Legalize) {
  SaveAndRestore Within(InLegalizer, true);
  Legalize();
}

void DagRecorder::noteCustomType() {
  if (std::optional<NodeId> Subject = Nodes.subject())
    Nodes.noteReason(*Subject, "Custom: the target's own code did the work.");
}

void DagRecorder::noteCall(SDValue Callee) {
  const auto *Symbol = dyn_cast<ExternalSymbolSDNode>(Callee);
  if (!Symbol || !Running)
    return;
  std::string Reason =
      "Library call: " + printable(Symbol->getSymbol()) + " does the work.";
  if (std::optional<NodeId> Subject = Nodes.subject())
    Nodes.noteReason(*Subject, Reason);
  else
    PendingCall = Reason;
}

void DagRecorder::noteReplacement(SDValue From, SDValue To) {
  if (!Running || From == To)
    return;
  NodeId Id = idOf(From.getNode());
  if (InLegalizer)
    Nodes.noteReason(Id, explainOperationAction(DAG, *From.getNode()));
  if (!PendingCall.empty())
    Nodes.noteReason(Id, std::exchange(PendingCall, ""));
  Nodes.noteReplacement(From, To);
}

static void recordPattern(const Matcher &M, unsigned Index) {
  static DenseSet<unsigned> Recorded;
  if (!Recorded.insert(Index).second)
    return;
  writeRecord("pattern", "-", [&](json::OStream &J) {
    Pattern P = M.pattern(Index);
    J.attribute("index", Index);
    J.attribute("file", P.File);
    J.attribute("line", P.Line);
    J.attribute("definition", P.Definition);
    J.attribute("rule", P.Rule);
  });
}

void DagRecorder::select(const Matcher &M, SDNode *N, Work Select) {
  NodeId Id = idOf(N);
  unsigned Opcode = N->getOpcode();
  GivenToMatcher.insert(Id);
  Nodes.setSubject(Id, /*Absorbs=*/true);
  Select();
  Nodes.setSubject(std::nullopt);

  // A deleted node's memory stays the DAG's, and holds another opcode.
  if (N->getOpcode() == Opcode)
    return;
  if (!M.isInstrumented()) {
    Nodes.noteReason(Id, "The pattern is unknown: this backend was built "
                         "without InstrumentPatterns.cmake.");
  } else if (std::optional<unsigned> Index = M.lastMatch()) {
    recordPattern(M, *Index);
    Nodes.notePattern(Id, *Index);
  } else {
    Nodes.noteReason(Id, "LLVM selects this node itself, with no pattern.");
  }
}

void DagRecorder::schedule(const ScheduleDAG &Scheduler, Work Schedule) {
  endStep();
  beginStep(Step::Schedule);
  Schedule();
  // The scheduler may have glued loads together, or copied nodes.
  SmallVector<const SDNode *> All(make_pointer_range(DAG.allnodes()));
  auto IdOf = [&](const SDNode *N) { return idOf(N); };
  Before = copyGraph(DAG, All, IdOf);
  Units = copyUnits(Scheduler, IdOf);
  for (auto [Number, U] : enumerate(Units))
    if (!U.Nodes.empty())
      UnitsToEmit.insert({U.Nodes.back(), Number});
}

NodeAddress DagRecorder::noteEmission(SDNode *N) {
  NodeId Id = idOf(N);
  auto Next = UnitsToEmit.lower_bound(Id);
  if (Next != UnitsToEmit.end() && Next->first == Id) {
    Units[Next->second].Position = ++UnitsEmitted;
    UnitsToEmit.erase(Next);
  }
  return {DagCount - 1, Id};
}

void DagRecorder::endBlock() {
  if (Running == Step::Schedule)
    recordSchedule();
  Running.reset();
  Nodes.endBlock();
  Before = {};
  BuiltFor.clear();
  GivenToMatcher.clear();
  UnitsToEmit.clear();
  UnitsEmitted = 0;
}

void DagRecorder::failToSelect(SDNode *N) {
  Style.Failed = {idOf(N)};
  endStep();
}

void DagRecorder::failAt(const DiagnosticLocation &Place) {
  if (Running != Step::Select)
    return;
  for (const SDNode &N : DAG.allnodes())
    if (const DebugLoc &Own = N.getDebugLoc())
      if (Own.getLine() == Place.getLine() && Own.getCol() == Place.getColumn())
        Style.Failed.push_back(idOf(&N));
  if (!Style.Failed.empty())
    endStep();
}

//===-- The records -------------------------------------------------------===//

void DagRecorder::beginBlock() {
  const BasicBlock *Block = Selector.FuncInfo->MBB->getBasicBlock();
  Folder = Function.takeBlockFolder(Block);
  ++DagCount;
  Function.write("dag", [&](json::OStream &J) {
    J.attribute("folder", Folder);
    J.attribute("block", Function.numberOf(Block));
  });
  record(Step::Initial, copyDag(/*WithUnused=*/true));
}

Graph DagRecorder::copyDag(bool WithUnused) {
  SmallVector<const SDNode *> Roots;
  if (WithUnused)
    for (const SDNode &N : DAG.allnodes())
      if (N.getNumOperands())
        Roots.push_back(&N);
  Roots.push_back(DAG.getRoot().getNode());
  return copyGraph(DAG, Roots, [&](const SDNode *N) { return idOf(N); });
}

static void writeFates(json::OStream &J, const MapVector<NodeId, Fate> &Fates) {
  J.attributeArray("fates", [&] {
    for (const auto &Entry : Fates)
      J.object([&] {
        J.attribute("id", Entry.first);
        writeArray(J, "became", Entry.second.Became);
        writeArray(J, "reasons", Entry.second.Reasons);
        writeArray(J, "patterns", Entry.second.Patterns);
      });
  });
}

void DagRecorder::writeNodes(json::OStream &J, const Graph &After) const {
  for (NodeId Id : After.Nodes.keys())
    J.object([&] {
      const Node &N = After[Id];
      std::string Text = After.text(Id);
      J.attribute("id", Id);
      J.attribute("text", StringRef(Text));
      J.attribute("line", N.Line);
      writeArray(J, "operands",
                 map_range(N.Operands, [](Node::Operand O) { return O.Id; }));
      if (N.Foldable)
        J.attribute("foldable", true);
      if (Before.Nodes.empty()) {
        if (BuiltFor.contains(Id))
          J.attribute("instruction", BuiltFor.at(Id));
      } else if (!Before.Nodes.contains(Id)) {
        J.attribute("mark", "added");
      } else if (Before.text(Id) != Text) {
        J.attribute("mark", "changed");
      }
    });
}

static bool isSameGraph(const Graph &A, const Graph &B) {
  return A.Nodes.size() == B.Nodes.size() &&
         all_of(A.Nodes.keys(), [&](NodeId Id) {
           return B.Nodes.contains(Id) && A.text(Id) == B.text(Id);
         });
}

static void writeStepHeading(json::OStream &J, Step S) {
  J.attribute("name", infoOf(S).Name);
  J.attribute("stem", fileStemOf(S));
  J.attribute("purpose", infoOf(S).Purpose);
}

/// Says so of the nodes that became instructions without the matcher.
static void explainHandSelection(const Graph &Before, const Graph &After,
                                 const DenseSet<NodeId> &GivenToMatcher,
                                 MapVector<NodeId, Fate> &Fates) {
  auto IsInstruction = [&](NodeId Id) {
    return After.Nodes.contains(Id) && After[Id].Kind == NodeKind::Machine;
  };
  for (const auto &[Id, N] : Before.Nodes) {
    if (N.Kind == NodeKind::Machine || GivenToMatcher.contains(Id))
      continue;
    Fate Known = Fates.lookup(Id);
    if (Known.Reasons.empty() && Known.Patterns.empty() &&
        (IsInstruction(Id) || any_of(Known.Became, IsInstruction)))
      Fates[Id].Reasons = {"Selected by the backend's C++, with no pattern."};
  }
}

void DagRecorder::record(Step S, Graph After) {
  MapVector<NodeId, Fate> Fates = Nodes.endStep(Before, After);
  if (S == Step::Select)
    explainHandSelection(Before, After, GivenToMatcher, Fates);
  bool IsSame = Style.Failed.empty() && isSameGraph(Before, After);
  Function.write("step", [&](json::OStream &J) {
    writeStepHeading(J, S);
    if (IsSame)
      return J.attribute("same", true);
    writeArray(J, "failed", Style.Failed);
    J.attributeArray("nodes", [&] { writeNodes(J, After); });
    writeFates(J, Fates);
  });

  if (IsSame) {
    Function.writeGraph(pathOf(S));
  } else {
    Drawing Folded = drawGraph(After, Style);
    SaveAndRestore Unfold(Style.Fold, false);
    Drawing Unfolded = drawGraph(After, Style);
    Function.writeGraph(pathOf(S), &Folded, &Unfolded);
  }
  Last = S;
  Before = std::move(After);
}

void DagRecorder::writeUnits(json::OStream &J) const {
  for (const Unit &U : Units)
    J.object([&] {
      J.attribute("position", U.Position);
      writeArray(J, "nodes", U.Nodes);
      writeArray(J, "texts", map_range(U.Nodes, [&](NodeId Id) {
                   return Before.text(Id);
                 }));
      writeArray(J, "after", map_range(U.Dependences, [&](Unit::Dependence D) {
                   return Units[D.On].Position;
                 }));
    });
}

void DagRecorder::recordSchedule() {
  Drawing D = drawSchedule(Before, Units, Style);
  Function.write("step", [&](json::OStream &J) {
    writeStepHeading(J, Step::Schedule);
    J.attributeArray("units", [&] { writeUnits(J); });
  });
  Function.writeGraph(pathOf(Step::Schedule), &D);
  if (isViewWanted(std::nullopt))
    writeView(Function.folder() + "/" + pathOf(Step::Schedule), D);
}

} // namespace cpu0::dagview
