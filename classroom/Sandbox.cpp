//===-- Sandbox.cpp - Where a line of shell runs, and what it can see -----===//

#include "classroom/Sandbox.h"
#include "classroom/Files.h"
#include "tools/common/Paths.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace cpu0::classroom {

void Sandbox::addShell(const Job &J, StringRef Tools, StringRef Inputs,
                       StringRef Scratch, std::vector<std::string> &Command) {
  std::map<std::string, std::string> Variables = J.Variables;
  Variables["PATH"] = Tools.str() + ":" + getLLVMPath("bin") + ":" +
                      sys::Process::GetEnv("PATH").value_or("/usr/bin:/bin");
  Variables["IN"] = Inputs;
  Variables["T"] = Variables["TMPDIR"] = Scratch;
  Command.push_back("env");
  for (const auto &[Name, Value] : Variables)
    Command.push_back(Name + "=" + Value);
  append_values(Command, "sh", "-ec", J.Line);
}

Finished Sandbox::run(const Job &J) const {
  TemporaryFolder Scratch;
  std::vector<std::string> Command = {"env", "--chdir=" + J.Workspace};
  addShell(J, getToolchainPath("bin"), J.Inputs, Scratch.getPath(), Command);
  return runLimited(Command, J.Input, J.getLimits());
}

} // namespace cpu0::classroom
