//===-- Shape.h - A graph without its numbers -------------------*- C++ -*-===//
//
// In a monospaced font, graphs that differ only in their digits have the same
// layout. Similar lines of source give many such, so Graphviz sees just one.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_DAGVIEW_SHAPE_H
#define CPU0_DAGVIEW_SHAPE_H

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringRef.h"

namespace cpu0::dagview {

class Shape {
public:
  /// Takes a graph as capture/Dot.cpp writes it, which must outlive this.
  explicit Shape(llvm::StringRef Graph);

  /// The nodes are N0, N1 and so on, and each digit of their labels is 0.
  const std::string &dot() const { return Dot; }

  /// Turns Graphviz's picture of dot() into that of the original graph.
  std::string fillIn(llvm::StringRef Svg) const;

private:
  void addNames(llvm::StringRef Statement);
  void addLabel(llvm::StringRef Attributes, std::string &Digits);
  void restoreNames(llvm::StringRef Line, std::string &Svg) const;

  std::string Dot;
  /// Each node's real name, and the digits of its label.
  llvm::MapVector<llvm::StringRef, std::string> Nodes;
};

} // namespace cpu0::dagview

#endif
