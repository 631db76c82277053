//===-- Graph.h - A copy of a DAG that outlives its step --------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_CAPTURE_GRAPH_H
#define CPU0_DAGVIEW_CAPTURE_GRAPH_H

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <string>
#include <vector>

namespace llvm {
class DebugLoc;
class SDNode;
class ScheduleDAG;
class SelectionDAG;
} // namespace llvm

namespace cpu0::dagview {

/// The N of a node's name, tN. It counts the nodes that a block has created.
using NodeId = unsigned;
using NodeNamer = llvm::function_ref<NodeId(const llvm::SDNode *)>;

enum class NodeKind { Generic, Target, Machine };

struct Node {
  struct Operand {
    NodeId Id;
    unsigned Result;

    /// "t5", or "t5:1" for a later result.
    std::string name() const;
  };

  NodeKind Kind;
  std::string Name;   ///< "load"
  std::string Detail; ///< "sext i8 from %p"
  bool Foldable;      ///< A constant or register, which can stand in its user.
  unsigned Line;      ///< In the source, or 0.
  std::vector<std::string> Types;
  std::vector<Operand> Operands;

  /// The name, with the detail in angle brackets.
  std::string title() const;
};

/// What the scheduler moves as one.
struct Unit {
  struct Dependence {
    unsigned On;
    bool IsValue;
  };

  std::vector<NodeId> Nodes; ///< Glued together, first to last.
  std::vector<Dependence> Dependences;
  unsigned Position = 0; ///< In the final order from 1, or 0 if unknown.
};

struct Graph {
  /// Each node comes after its operands.
  llvm::MapVector<NodeId, Node> Nodes;

  const Node &operator[](NodeId Id) const { return Nodes.find(Id)->second; }

  /// "t5: i32 = add t2, Constant<1>"
  std::string text(NodeId Id) const;
};

/// Copies \p Roots and the nodes that they use.
Graph copyGraph(const llvm::SelectionDAG &DAG,
                llvm::ArrayRef<const llvm::SDNode *> Roots, NodeNamer IdOf);

std::vector<Unit> copyUnits(const llvm::ScheduleDAG &Scheduler, NodeNamer IdOf);

/// The line in the file of the function being compiled, or 0. Code that was
/// inlined from a header counts as the line that calls it.
unsigned sourceLine(const llvm::DebugLoc &Location);

} // namespace cpu0::dagview

#endif
