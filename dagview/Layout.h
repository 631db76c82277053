//===-- Layout.h - Has Graphviz lay out many graphs -------------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_LAYOUT_H
#define CPU0_DAGVIEW_LAYOUT_H

#include "llvm/ADT/MapVector.h"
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
  struct Picture {
    unsigned Size;
    std::string Svg;
  };
  /// A shape, which may serve many pictures.
  struct Job {
    llvm::StringRef Dot;
    unsigned Size;
    std::string Svg;
  };
  using Batch = llvm::MutableArrayRef<Job>;
  struct Worker;

  static std::vector<Batch> divide(Batch Jobs, size_t Work, unsigned Cores);
  static llvm::Error runJobs(Batch Jobs);

  llvm::MapVector<llvm::StringRef, Picture> Pictures;
  size_t TotalSize = 0;
};

} // namespace cpu0::dagview

#endif
