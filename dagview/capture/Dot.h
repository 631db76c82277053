//===-- Dot.h - Graphs in Graphviz's language -------------------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_CAPTURE_DOT_H
#define CPU0_DAGVIEW_CAPTURE_DOT_H

#include "dagview/capture/Graph.h"

namespace cpu0::dagview {

struct DrawingStyle {
  /// Whether constants and registers stand in their users.
  bool Fold = true;
  /// If LastLine is set, only these lines' nodes and their operands are drawn.
  unsigned FirstLine = 0, LastLine = 0;
  /// The nodes at which selection stopped.
  std::vector<NodeId> Failed;
};

struct Drawing {
  std::string Dot;
  /// Its number of boxes, by which to judge whether to lay it out.
  unsigned Size = 0;
};

Drawing drawGraph(const Graph &G, const DrawingStyle &Style);

Drawing drawSchedule(const Graph &G, llvm::ArrayRef<Unit> Units,
                     const DrawingStyle &Style);

struct FlowBlock {
  std::string Name;
  std::vector<unsigned> Successors;
};

Drawing drawControlFlow(llvm::ArrayRef<FlowBlock> Blocks);

} // namespace cpu0::dagview

#endif
