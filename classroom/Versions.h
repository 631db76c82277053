//===-- Versions.h - An exercise's files, made from the real source -------===//

#ifndef CPU0_CLASSROOM_VERSIONS_H
#define CPU0_CLASSROOM_VERSIONS_H

#include "chapters/Export.h"
#include "classroom/Exercise.h"

namespace cpu0::classroom {

/// Three whole projects, which differ only in the editable files.
struct Versions {
  Project Starter, Solution;
  /// A plausible mistake, which the tests must catch.
  std::optional<Project> Wrong;
};

/// Fails if an edit no longer fits the source.
Versions makeVersions(const Exercise &E);

/// The files of a test, by their paths in a workspace.
Project getTestFiles(const Exercise &E, const Test &T);

} // namespace cpu0::classroom

#endif
