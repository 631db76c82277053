//===-- ProjectBuild.cpp - Builds a learner's CMake project ---------------===//

#include "chapters/ProjectBuild.h"
#include "tools/common/Paths.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace cpu0;

std::string cpu0::getLearnerHooksPath() {
  return getToolchainPath("lib/LearnerHooks.cmake");
}

std::string cpu0::tidyBuildLog(StringRef Log) {
  std::string Text;
  bool IsCommand = false;
  for (StringRef Line : split(Log.rtrim(), '\n'))
    if (!std::exchange(IsCommand, Line.starts_with("FAILED: ")) && !IsCommand &&
        !Line.starts_with("[") && !Line.starts_with("ninja: build stopped"))
      Text += Line.str() + "\n";
  return Text;
}

/// The value of a variable in a build's CMakeCache.txt, or nothing.
static std::string readSetting(StringRef Build, StringRef Name) {
  auto Cache = MemoryBuffer::getFile(Build + "/CMakeCache.txt");
  if (Cache)
    for (StringRef Line : split((*Cache)->getBuffer(), '\n'))
      if (Line.split(':').first == Name)
        return Line.split('=').second.str();
  return "";
}

/// Some editors start a file with a byte-order mark, which TableGen refuses.
static void removeByteOrderMarks(const Twine &Folder) {
  std::error_code Problem;
  for (sys::fs::directory_iterator Entry(Folder, Problem), End;
       !Problem && Entry != End; Entry.increment(Problem))
    if (StringRef(Entry->path()).ends_with(".td"))
      if (auto Bytes = MemoryBuffer::getFileAsStream(Entry->path()))
        if (StringRef Text = (*Bytes)->getBuffer();
            Text.consume_front("\xef\xbb\xbf"))
          writeFile(Entry->path(), Text);
}

Error cpu0::buildProject(StringRef Folder) {
  std::string Build = (Folder + "/build").str(), Log = Build + "/build.log";
  // The lock makes commands that race take turns. It goes with the stream.
  std::error_code Problem = sys::fs::create_directories(Build);
  raw_fd_ostream LockFile(Build + "/build.lock", Problem);
  if (Problem)
    fail("cannot build in '" + Build + "': " + Problem.message());
  sys::fs::FileLocker Lock = orFail(LockFile.lock());

  removeByteOrderMarks(Folder + "/backend");

  std::string CMake = findProgram("cmake", "cmake");
  auto Run = [&](std::vector<StringRef> Command) {
    Command.insert(Command.begin(), CMake);
    writeFile(Log, "");
    return sys::ExecuteAndWait(Command[0], Command, std::nullopt,
                               {StringRef(), StringRef(Log), StringRef(Log)}) ==
           0;
  };

  // A build that was moved or copied still names its old source, and one whose
  // toolchain has moved names the old hooks.
  bool IsConfigured =
      (sys::fs::exists(Build + "/build.ninja") ||
       sys::fs::exists(Build + "/Makefile")) &&
      sys::fs::equivalent(readSetting(Build, "CMAKE_HOME_DIRECTORY"), Folder);
  std::string Hooks = "-DTOOLCHAIN_HOOKS=" + getLearnerHooksPath(),
              Llvm = "-DLLVM_CONFIG=" + getLLVMPath("bin/llvm-config");
  if (!IsConfigured) {
    errs() << "Building '" << Folder
           << "'. The first time takes up to a minute.\n";
    IsConfigured =
        Run({"--fresh", "-GNinja", "-S", Folder, "-B", Build, Hooks, Llvm});
  } else if (readSetting(Build, "TOOLCHAIN_HOOKS") != getLearnerHooksPath()) {
    IsConfigured = Run({"-S", Folder, "-B", Build, Hooks});
  }
  if (IsConfigured && Run({"--build", Build}))
    return Error::success();
  return createStringError(tidyBuildLog(readFile(Log)->getBuffer()));
}
