//===-- Lineage.cpp - Which node became which, and why --------------------===//

#include "dagview/capture/Lineage.h"

using namespace llvm;

namespace cpu0::dagview {

NodeId Lineage::idOf(const SDNode *N) {
  auto [Entry, IsNew] = Ids.try_emplace(N, NextId);
  NextId += IsNew;
  return Entry->second;
}

void Lineage::NodeInserted(SDNode *N) {
  Ids.erase(N);
  NodeId Id = idOf(N);
  if (Subject)
    linkPart(*Subject, Id);
  else
    Orphans.insert(Id);
}

void Lineage::NodeDeleted(SDNode *N, SDNode *Equivalent) {
  NodeId Id = idOf(N);
  if (Equivalent) {
    linkReplacement(Id, idOf(Equivalent));
    noteReason(Id, "Merged with an identical node.");
  } else if (SubjectAbsorbs && Id != Subject && !isNew(Id)) {
    linkReplacement(Id, *Subject);
    noteReason(Id, "Covered by the pattern that selected t" + utostr(*Subject) +
                       ".");
  }
}

void Lineage::linkPart(NodeId From, NodeId Part) {
  Events[From].Parts.push_back(Part);
}

void Lineage::linkReplacement(NodeId From, NodeId To) {
  Events[From].Replacements.push_back(To);
}

void Lineage::setSubject(std::optional<NodeId> N, bool Absorbs) {
  Subject = N;
  SubjectAbsorbs = Absorbs;
}

void Lineage::noteReplacement(SDValue From, SDValue To) {
  if (!To || From.getNode() == To.getNode())
    return;
  NodeId Old = idOf(From.getNode());
  // A node that leaves a chain does not become the one before it there.
  if (From.getValueType() != MVT::Other && From.getValueType() != MVT::Glue)
    linkReplacement(Old, idOf(To.getNode()));

  SmallVector<const SDNode *> Pending = {To.getNode()};
  while (!Pending.empty()) {
    const SDNode *N = Pending.pop_back_val();
    if (idOf(N) == Old || !Orphans.erase(idOf(N)))
      continue;
    linkPart(Old, idOf(N));
    for (SDValue Operand : N->op_values())
      Pending.push_back(Operand.getNode());
  }
}

void Lineage::noteReason(NodeId N, std::string Reason) {
  Events[N].Reasons.push_back(std::move(Reason));
}

void Lineage::notePattern(NodeId N, unsigned Pattern) {
  Events[N].Patterns.push_back(Pattern);
}

/// A new node that replaced nothing was made for a user that changed in place.
void Lineage::adoptOrphans(const Graph &After) {
  for (const auto &[Id, N] : reverse(After.Nodes))
    for (Node::Operand Operand : N.Operands)
      if (Orphans.erase(Operand.Id))
        linkPart(Id, Operand.Id);
}

template <typename T>
static void appendNew(std::vector<T> &List, const std::vector<T> &More) {
  for (const T &Item : More)
    if (!is_contained(List, Item))
      List.push_back(Item);
}

SetVector<NodeId> Lineage::heirsOf(NodeId Origin, const Graph &After) const {
  SetVector<NodeId> Reached;
  Reached.insert(Origin);
  auto Spread = [&](auto AddHeirs) {
    for (size_t I = 0; I < Reached.size(); ++I) {
      NodeId Id = Reached[I];
      auto Seen = Events.find(Id);
      // An old node that lives on has a fate of its own.
      if (Seen != Events.end() &&
          (Id == Origin || isNew(Id) || !After.Nodes.contains(Id)))
        AddHeirs(Seen->second);
    }
  };
  // An old node is an heir only if it gives the origin's value. When just a
  // part, such as x * 1, turns out to be x, the origin has not become x.
  Spread([&](const Event &E) { Reached.insert_range(E.Replacements); });
  Spread([&](const Event &E) {
    for (NodeId Heir : concat<const NodeId>(E.Replacements, E.Parts))
      if (isNew(Heir))
        Reached.insert(Heir);
  });
  return Reached;
}

Fate Lineage::trace(NodeId Origin, const Graph &After) const {
  Fate Result;
  for (NodeId Id : heirsOf(Origin, After)) {
    if (Id != Origin && After.Nodes.contains(Id))
      Result.Became.push_back(Id);
    auto Seen = Events.find(Id);
    if (Seen != Events.end() && (Id == Origin || isNew(Id))) {
      appendNew(Result.Reasons, Seen->second.Reasons);
      appendNew(Result.Patterns, Seen->second.Patterns);
    }
  }
  sort(Result.Became);
  return Result;
}

MapVector<NodeId, Fate> Lineage::endStep(const Graph &Before,
                                         const Graph &After) {
  adoptOrphans(After);
  MapVector<NodeId, Fate> Fates;
  for (NodeId Id : Before.Nodes.keys())
    if (Events.contains(Id) || !After.Nodes.contains(Id))
      Fates[Id] = trace(Id, After);
  Events.clear();
  Orphans.clear();
  FirstOfStep = NextId;
  return Fates;
}

void Lineage::endBlock() {
  Ids.clear();
  NextId = FirstOfStep = 0;
}

} // namespace cpu0::dagview
