//===-- NearMisses.h - The patterns that nearly match a node ----*- C++ -*-===//

#ifndef CPU0_DAGVIEW_CAPTURE_NEARMISSES_H
#define CPU0_DAGVIEW_CAPTURE_NEARMISSES_H

#include "dagview/capture/Patterns.h"

namespace cpu0::dagview {

struct NearMiss {
  unsigned Pattern;
  /// Whether the pattern is for the node's own operation.
  bool SameOperation = true;
  /// What rules it out.
  std::vector<std::string> Objections;
  /// Lower is nearer.
  unsigned Distance = 0;
};

/// Tries every pattern on \p N, and returns them nearest first. Patterns for
/// other operations are left out, unless there is none for its own.
std::vector<NearMiss> findNearMisses(const Matcher &M, llvm::SDNode *N);

} // namespace cpu0::dagview

#endif
