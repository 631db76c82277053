//===-- FailureReport.h - Explains a failure to select ----------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_CAPTURE_FAILUREREPORT_H
#define CPU0_DAGVIEW_CAPTURE_FAILUREREPORT_H

#include "dagview/capture/Graph.h"
#include "dagview/capture/Patterns.h"

namespace cpu0::dagview {

/// The message for a node that no pattern matches: its source line, its
/// operands, the nearest patterns, and the command that draws its DAG.
std::string explainFailure(const Matcher &M, llvm::SDNode *N, NodeNamer IdOf);

} // namespace cpu0::dagview

#endif
