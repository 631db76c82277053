//===-- Sandbox.h - Where a line of shell runs, and what it can see -------===//

#ifndef CPU0_CLASSROOM_SANDBOX_H
#define CPU0_CLASSROOM_SANDBOX_H

#include "classroom/Process.h"
#include <map>
#include <vector>

namespace cpu0::classroom {

struct Job {
  enum Kind {
    /// Compilers, on a learner's source. Only this can write to the workspace.
    Build,
    /// What a learner built. It cannot see the toolchain, which has solutions.
    Yours,
    /// Our tools, on what a learner's tools made.
    Toolchain,
  };
  Kind Is;
  std::string Line;
  /// The workspace is the current folder, and $IN names the inputs. $T names an
  /// empty folder of the job's own.
  std::string Workspace, Inputs;
  std::map<std::string, std::string> Variables;
  std::string Input;

  const Limits &getLimits() const {
    return Is == Build ? BuildLimits : StepLimits;
  }
};

/// The base class hides nothing: it is for the user's own code.
class Sandbox {
public:
  virtual ~Sandbox() = default;
  /// Several threads may call this at once.
  virtual Finished run(const Job &J) const;

protected:
  /// Appends `env`, with the job's variables, and the shell.
  static void addShell(const Job &J, llvm::StringRef Tools,
                       llvm::StringRef Inputs, llvm::StringRef Scratch,
                       std::vector<std::string> &Command);
};

} // namespace cpu0::classroom

#endif
