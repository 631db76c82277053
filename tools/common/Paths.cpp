//===-- Paths.cpp - Where the toolchain's files are -----------------------===//

#include "tools/common/Paths.h"
#include "tools/common/Tool.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

std::string cpu0::getToolchainPath(const Twine &Path) {
  static const std::string Command = siblingTool("cpu0");
  return (sys::path::parent_path(sys::path::parent_path(Command)) + "/" + Path)
      .str();
}

std::string cpu0::getSourcePath(const Twine &Path) {
  return getToolchainPath("source/" + Path);
}

std::string cpu0::getLLVMPath(const Twine &Path) {
  // The link is resolved, since an export that records it may outlive us.
  std::string Link = getToolchainPath("lib/llvm");
  SmallString<128> Target;
  if (sys::fs::real_path(Link, Target))
    Target = Link;
  return (Target + "/" + Path).str();
}

std::string cpu0::getCachePath(const Twine &Path) {
  std::string Identity = getToolchainPath("lib/install-id");
  if (!sys::fs::exists(Identity))
    return getToolchainPath(Path);
  SmallString<128> Cache;
  if (!sys::path::cache_directory(Cache))
    fail("there is no folder for the cache: set HOME or XDG_CACHE_HOME");
  return (Cache + "/cpu0/" + readFile(Identity)->getBuffer().trim() + "/" +
          Path)
      .str();
}

std::string cpu0::findProgram(StringRef Name, StringRef Package) {
  ErrorOr<std::string> Program = sys::findProgramByName(Name);
  if (!Program)
    fail("this needs the program " + Name + ": install the package " + Package);
  return *Program;
}
