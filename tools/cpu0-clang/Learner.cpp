//===-- Learner.cpp - Generates code with a learner's llc -----------------===//

#include "tools/common/Tool.h"
#include "tools/cpu0-as/Assembler.h"
#include "tools/cpu0-clang/Jobs.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace cpu0;

bool Toolchain::runLearnerBackend(StringRef Bitcode, unsigned Level,
                                  StringRef Output, bool WantsObject) const {
  const LearnerBackend &Backend = *Options.Backend;
  TemporaryFile Assembly("s");
  // The IR says which byte order, CPU and relocation model it is for.
  std::vector<std::string> Command = {
      Options.LearnerLlc, Bitcode.str(), "-O" + std::to_string(Level), "-o",
      WantsObject ? Assembly.getPath() : Output.str()};
  for (const std::string &Option : Options.ForBackend)
    Command.push_back(Backend.spell(Option));
  // Packaged LLVM checks little by itself, and this code is new.
  if (!is_contained(Command, "-verify-machineinstrs"))
    Command.push_back("-verify-machineinstrs");
  Command.push_back("-dag-command=" + Options.DagCommand);

  int Status =
      sys::ExecuteAndWait(Command[0], to_vector_of<StringRef>(Command));
  if (Status < 0)
    fail("the backend in '" + Backend.Folder +
         "' crashed: the stack trace above shows where");
  if (Status != 0)
    return false;
  if (!WantsObject)
    return true;
  std::string Name = "the assembly from '" + Backend.Folder + "'";
  return assemble(
      Options.Target,
      MemoryBufferRef(readFile(Assembly.getPath())->getBuffer(), Name), Output,
      {});
}
