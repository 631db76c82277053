//===-- Layout.h - Has Graphviz lay out many graphs -------------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_LAYOUT_H
#define CPU0_DAGVIEW_LAYOUT_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Error.h"

namespace cpu0::dagview {

class Layout {
public:
  /// Asks for a graph of \p Size nodes. \p Dot must outlive this object.
  void request(llvm::StringRef Dot, unsigned Size);

  size_t totalSize() const { return TotalSize; }

  /// Lays out all that was asked for, on every core, with progress on standard
  /// error if there is much to do.
  llvm::Error run();

  /// Empty if the graph was not asked for, or Graphviz failed on it or took too
  /// long.
  llvm::StringRef svgOf(llvm::StringRef Dot) const;

private:
  struct Job {
    llvm::StringRef Dot;
    unsigned Size;
    std::string Svg;
  };
  using Batch = llvm::MutableArrayRef<Job>;
  struct Worker;

  std::vector<Batch> divide(unsigned Cores);

  std::vector<Job> Jobs;
  llvm::DenseMap<llvm::StringRef, size_t> JobOf;
  size_t TotalSize = 0;
};

} // namespace cpu0::dagview

#endif
