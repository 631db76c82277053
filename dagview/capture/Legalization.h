//===-- Legalization.h - Why a legaliser touched a node ---------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_CAPTURE_LEGALIZATION_H
#define CPU0_DAGVIEW_CAPTURE_LEGALIZATION_H

#include "llvm/CodeGen/SelectionDAG.h"

namespace cpu0::dagview {

/// For a node that has a result or an operand, \p Role, of an illegal \p Type.
std::string explainTypeAction(const llvm::SelectionDAG &DAG,
                              const llvm::SDNode &N, llvm::StringRef Role,
                              llvm::EVT Type);

/// For a node that the legaliser of operations replaces.
std::string explainOperationAction(const llvm::SelectionDAG &DAG,
                                   const llvm::SDNode &N);

} // namespace cpu0::dagview

#endif
