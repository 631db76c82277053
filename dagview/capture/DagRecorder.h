//===-- DagRecorder.h - Records a function's DAGs ---------------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_CAPTURE_DAGRECORDER_H
#define CPU0_DAGVIEW_CAPTURE_DAGRECORDER_H

#include "dagview/capture/FunctionRecorder.h"
#include "dagview/capture/Lineage.h"
#include "dagview/capture/Patterns.h"
#include "llvm/IR/DiagnosticInfo.h"

namespace cpu0::dagview {

/// A node among all of a function's.
struct NodeAddress {
  unsigned Dag;
  NodeId Id;
};

/// Lives while a function's instructions are selected. The hooks tell it what
/// LLVM does, and hand it the real call to make where it must see both sides.
class DagRecorder {
public:
  using Work = llvm::function_ref<void()>;

  DagRecorder(FunctionRecorder &Function, llvm::SelectionDAGISel &Selector);

  void build(const llvm::Instruction &I, Work Build);
  void beginStep(Step S);
  void endStep();
  std::optional<Step> runningStep() const { return Running; }

  void legalizeType(llvm::SDNode *N, llvm::StringRef Role, llvm::EVT Type,
                    Work Legalize);
  /// The last combine legalises each node that it visits.
  void legalizeOperation(Work Legalize);
  void noteCustomType();
  void noteCall(llvm::SDValue Callee);
  void noteReplacement(llvm::SDValue From, llvm::SDValue To);
  void select(const Matcher &M, llvm::SDNode *N, Work Select);
  void schedule(const llvm::ScheduleDAG &Scheduler, Work Schedule);
  NodeAddress noteEmission(llvm::SDNode *N);
  void endBlock();

  /// Records the half-selected graph.
  void failToSelect(llvm::SDNode *N);
  /// The same, when the backend refuses the code at a place in the source.
  void failAt(const llvm::DiagnosticLocation &Place);

  NodeId idOf(const llvm::SDNode *N) { return Nodes.idOf(N); }

private:
  std::string pathOf(Step S) const { return Folder + "/" + fileStemOf(S); }
  void beginBlock();
  Graph copyDag(bool WithUnused);
  void record(Step S, Graph After);
  void writeNodes(llvm::json::OStream &J, const Graph &After) const;
  void recordSchedule();
  void writeUnits(llvm::json::OStream &J) const;

  FunctionRecorder &Function;
  llvm::SelectionDAGISel &Selector;
  llvm::SelectionDAG &DAG;
  Lineage Nodes;
  unsigned DagCount = 0;
  std::string Folder;
  DrawingStyle Style = drawingStyle();

  std::optional<Step> Running;
  bool InLegalizer = false;
  /// The function that a replacement being built will call.
  std::string PendingCall;
  /// The last step that ended, and the graph that it left.
  Step Last = Step::Initial;
  Graph Before;

  /// The IR instruction for which each of the first nodes was built.
  llvm::DenseMap<NodeId, unsigned> BuiltFor;
  llvm::DenseSet<NodeId> GivenToMatcher;
  std::vector<Unit> Units;
  /// By their last node. The scheduler may clone a unit.
  std::multimap<NodeId, unsigned> UnitsToEmit;
  unsigned UnitsEmitted = 0;
};

} // namespace cpu0::dagview

#endif
