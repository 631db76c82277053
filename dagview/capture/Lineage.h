//===-- Lineage.h - Which node became which, and why ------------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_CAPTURE_LINEAGE_H
#define CPU0_DAGVIEW_CAPTURE_LINEAGE_H

#include "dagview/capture/Graph.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/SelectionDAG.h"

namespace cpu0::dagview {

/// What one step did to a node that was there before it.
struct Fate {
  std::vector<NodeId> Became;
  std::vector<std::string> Reasons;
  std::vector<unsigned> Patterns;
};

/// Names the nodes of a DAG, whose addresses are reused, and follows them
/// through a step.
class Lineage final : public llvm::SelectionDAG::DAGUpdateListener {
public:
  using DAGUpdateListener::DAGUpdateListener;

  NodeId idOf(const llvm::SDNode *N);
  /// The name that the next new node will get.
  NodeId nextId() const { return NextId; }

  /// Until the next call, new nodes come from \p N. If it \p Absorbs, nodes
  /// that die have been folded into it.
  void setSubject(std::optional<NodeId> N, bool Absorbs = false);
  std::optional<NodeId> subject() const { return Subject; }

  void noteReplacement(llvm::SDValue From, llvm::SDValue To);
  void noteReason(NodeId N, std::string Reason);
  void notePattern(NodeId N, unsigned Pattern);

  /// Ends a step, and tells the fate of the nodes that it touched. Nodes that
  /// lived only within the step hand their part on to their ancestors.
  llvm::MapVector<NodeId, Fate> endStep(const Graph &Before,
                                        const Graph &After);
  void endBlock();

private:
  struct Event {
    /// The nodes that now give its value, and those that were made for it.
    std::vector<NodeId> Replacements, Parts;
    std::vector<std::string> Reasons;
    std::vector<unsigned> Patterns;
  };

  void NodeInserted(llvm::SDNode *N) override;
  void NodeDeleted(llvm::SDNode *N, llvm::SDNode *Equivalent) override;

  void linkPart(NodeId From, NodeId Part);
  void linkReplacement(NodeId From, NodeId To);
  void adoptOrphans(const Graph &After);
  bool isNew(NodeId Id) const { return Id >= FirstOfStep; }
  llvm::SetVector<NodeId> heirsOf(NodeId Origin, const Graph &After) const;
  Fate trace(NodeId Origin, const Graph &After) const;

  llvm::DenseMap<const llvm::SDNode *, NodeId> Ids;
  NodeId NextId = 0;
  NodeId FirstOfStep = 0;
  std::optional<NodeId> Subject;
  bool SubjectAbsorbs = false;
  /// What was seen to happen in this step, one link at a time.
  llvm::DenseMap<NodeId, Event> Events;
  /// The new nodes whose origin is not known yet.
  llvm::DenseSet<NodeId> Orphans;
};

} // namespace cpu0::dagview

#endif
