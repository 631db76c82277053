//===-- LearnerBackend.cpp - An exported backend, in use ------------------===//

#include "chapters/LearnerBackend.h"
#include "tools/common/Paths.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/YAMLTraits.h"

using namespace llvm;
using namespace cpu0;

template <> struct llvm::yaml::MappingTraits<LearnerBackend> {
  static void mapping(IO &IO, LearnerBackend &B) {
    IO.mapRequired("format", B.Format);
    IO.mapRequired("chapter", B.Chapter);
    IO.mapRequired("target", B.Target);
  }
};

LearnerBackend::LearnerBackend(StringRef Folder) : Folder(Folder) {
  std::string Path = (Folder + "/export.yaml").str();
  if (!sys::fs::exists(Path))
    fail("'" + Folder +
         "' holds no backend: 'cpu0 chapter export N DIR' makes one");
  std::unique_ptr<MemoryBuffer> Stamp = readFile(Path);
  yaml::Input Parser(*Stamp);
  if ((Parser >> *this).error() || Format != 1)
    fail("'" + Path + "' is damaged, or from a newer toolchain");
}

std::string cpu0::getLearnerHooksPath() {
  return getToolchainPath("lib/LearnerHooks.cmake");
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

std::string LearnerBackend::build() const {
  std::string Build = Folder + "/build", Log = Build + "/build.log";
  // The lock makes commands that race take turns. It goes with the stream.
  std::error_code Problem = sys::fs::create_directories(Build);
  raw_fd_ostream LockFile(Build + "/build.lock", Problem);
  if (Problem)
    fail("cannot build in '" + Build + "': " + Problem.message());
  sys::fs::FileLocker Lock = orFail(LockFile.lock());

  std::string CMake = findProgram("cmake", "cmake");
  auto Run = [&](std::vector<StringRef> Command) {
    Command.insert(Command.begin(), CMake);
    writeFile(Log, "");
    if (sys::ExecuteAndWait(Command[0], Command, std::nullopt,
                            {StringRef(), StringRef(Log), StringRef(Log)}) == 0)
      return;
    errs() << readFile(Log)->getBuffer();
    fail("the backend in '" + Folder + "' does not build");
  };

  std::string Llc = Build + "/bin/" + Target + "-llc";
  if (!sys::fs::exists(Llc))
    errs() << "Building the backend in '" << Folder
           << "'. The first time takes about a minute.\n";
  // A build that was moved or copied still names its old source, and one whose
  // toolchain has moved names the old hooks.
  bool IsConfigured =
      (sys::fs::exists(Build + "/build.ninja") ||
       sys::fs::exists(Build + "/Makefile")) &&
      sys::fs::equivalent(readSetting(Build, "CMAKE_HOME_DIRECTORY"), Folder);
  std::string Hooks = "-DTOOLCHAIN_HOOKS=" + getLearnerHooksPath();
  if (!IsConfigured)
    Run({"--fresh", "-GNinja", "-S", Folder, "-B", Build, Hooks});
  else if (readSetting(Build, "TOOLCHAIN_HOOKS") != getLearnerHooksPath())
    Run({"-S", Folder, "-B", Build, Hooks});
  Run({"--build", Build});
  return Llc;
}

std::string LearnerBackend::spell(StringRef Option) const {
  return join(split(Option, "cpu0"), Target);
}
