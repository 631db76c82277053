//===-- Steps.h - The steps that a SelectionDAG goes through ----*- C++ -*-===//

#ifndef CPU0_DAGVIEW_STEPS_H
#define CPU0_DAGVIEW_STEPS_H

#include "llvm/ADT/StringRef.h"

namespace cpu0::dagview {

/// In the order in which SelectionDAGISel::CodeGenAndEmitDAG runs them.
enum class Step {
  Initial,
  Combine1,
  LegalizeTypes,
  CombineTypes,
  LegalizeVectors,
  CombineVectors,
  Legalize,
  Combine2,
  Select,
  Schedule
};

struct StepInfo {
  llvm::StringLiteral Name;
  llvm::StringLiteral Purpose;
};

inline constexpr StepInfo Steps[] = {
    {"initial", "Turns the block's IR into nodes; only calls, arguments and "
                "returns follow the target's rules so far."},
    {"combine1", "Simplifies the graph: folds constants, drops dead nodes and "
                 "swaps operations for cheaper ones."},
    {"legalize-types", "Rewrites every value into types that fit the target's "
                       "registers, by widening or splitting it."},
    {"combine-types", "Tidies up what legalising the types left behind."},
    {"legalize-vectors",
     "Rewrites the vector operations that the target lacks."},
    {"combine-vectors", "Tidies up what legalising the vectors left behind."},
    {"legalize", "Rewrites the operations that the target lacks into ones that "
                 "it has, its own nodes or library calls."},
    {"combine2", "Simplifies once more, now making only legal nodes."},
    {"isel", "Covers the graph with machine instructions, mostly by matching "
             "the patterns in the .td files."},
    {"schedule", "Puts the instructions in one order that keeps to every "
                 "dependence; glued nodes move as one unit."}};

inline const StepInfo &infoOf(Step S) { return Steps[unsigned(S)]; }

/// "8-isel". A step keeps its number when an earlier one does not run.
inline std::string fileStemOf(Step S) {
  return std::to_string(unsigned(S)) + "-" + infoOf(S).Name.str();
}

} // namespace cpu0::dagview

#endif
