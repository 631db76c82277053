//===-- Confinement.h - Sandboxes for other people's code -------*- C++ -*-===//

#ifndef CPU0_CLASSROOM_GRADING_CONFINEMENT_H
#define CPU0_CLASSROOM_GRADING_CONFINEMENT_H

#include "classroom/Sandbox.h"
#include <memory>

namespace cpu0::classroom {

// Each of these fails unless it can really confine a program.

/// Gives each job a file system with only the system's programs, LLVM and the
/// workspace, and no network. \p Hidden stays out of sight even if it lies in
/// one of the system's folders.
std::unique_ptr<Sandbox> makeBubblewrap(std::vector<std::string> Hidden);

/// Only runs each job as a user with no rights, which is enough in a container
/// that holds one submission. It needs root.
std::unique_ptr<Sandbox> makeOtherUser();

} // namespace cpu0::classroom

#endif
