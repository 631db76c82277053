//===-- Edits.h - Changes a text at a place that it quotes ------*- C++ -*-===//

#ifndef CPU0_CLASSROOM_EDITS_H
#define CPU0_CLASSROOM_EDITS_H

#include "classroom/Exercise.h"
#include "llvm/Support/Error.h"

namespace cpu0::classroom {

/// White space does not count in what the edit quotes, so that it survives
/// formatting. The start must occur just once.
llvm::Expected<std::string> applyEdit(const Edit &Change, llvm::StringRef Text);

} // namespace cpu0::classroom

#endif
