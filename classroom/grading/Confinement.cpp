//===-- Confinement.cpp - Sandboxes for other people's code ---------------===//

#include "classroom/grading/Confinement.h"
#include "classroom/Files.h"
#include "tools/common/Paths.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <atomic>
#include <unistd.h>

using namespace llvm;

namespace cpu0::classroom {

using Words = std::vector<std::string>;

/// The kernel limits processes for each user, and not at all for root. So under
/// root, each of our threads runs its jobs as a user of its own, from a range
/// that neither Debian nor systemd gives out.
static void addUserSwitch(Words &Command) {
  constexpr unsigned FirstUser = 60600;
  static std::atomic<unsigned> Next = FirstUser;
  static thread_local std::string User = utostr(Next++);
  append_values(Command, "setpriv", "--reuid=" + User, "--regid=" + User,
                "--clear-groups", "--no-new-privs");
}

/// These back up runLimited, which looks only now and then. The simulator's
/// translator reserves over 4 GiB of addresses.
static void addKernelLimits(const Limits &Most, Words &Command) {
  append_values(Command, "prlimit", "--core=0", "--nofile=256", "--nproc=256",
                "--as=" + utostr(uint64_t(8) << 30),
                "--fsize=" + utostr(uint64_t(Most.FileMiB) << 20), "env",
                "--ignore-environment");
}

static void requireWorking(const Sandbox &Box, const Twine &Advice) {
  TemporaryFolder Empty;
  sys::fs::setPermissions(Empty.getPath(), sys::fs::perms(0755));
  Finished Trial =
      Box.run({Job::Yours, "true", Empty.getPath(), Empty.getPath()});
  if (!Trial.succeeded())
    fail("submissions are untrusted code, and there is no sandbox to run them "
         "in, so nothing was graded.\n" +
         Trial.Err + Advice);
}

namespace {

class Bubblewrap : public Sandbox {
public:
  explicit Bubblewrap(Words Hidden);
  Finished run(const Job &J) const override;

private:
  Words Common;
};

class OtherUser : public Sandbox {
  Finished run(const Job &J) const override;
};

} // namespace

Bubblewrap::Bubblewrap(Words Hidden)
    : Common{"bwrap",         "--die-with-parent", "--new-session",
             "--unshare-ipc", "--unshare-net",     "--unshare-pid",
             "--unshare-uts", "--cap-drop",        "ALL"} {
  if (geteuid() == 0)
    append_values(Common, "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID");
  else
    append_values(Common, "--unshare-user", "--disable-userns");

  Words System = {"/usr",
                  "/bin",
                  "/lib",
                  "/lib64",
                  "/sbin",
                  "/etc/alternatives",
                  "/etc/ld.so.cache",
                  makeAbsolute(getLLVMPath(""))};
  // Where /lib is a link to /usr/lib, it shows the same files a second time.
  for (const std::string &Path : System) {
    if (!sys::fs::exists(Path))
      continue;
    // Without --dir, bwrap makes parents that only their owner can enter.
    append_values(Common, "--dir", sys::path::parent_path(Path).str(),
                  "--ro-bind", Path, Path);
    std::string Real = makeAbsolute(Path) + "/";
    for (StringRef Secret : Hidden) {
      bool IsFolder = sys::fs::is_directory(Secret);
      if (!Secret.consume_front(Real))
        continue;
      std::string Place = Path + "/" + Secret.str();
      if (IsFolder)
        append_values(Common, "--tmpfs", Place, "--remount-ro", Place);
      else
        append_values(Common, "--ro-bind", "/dev/null", Place);
    }
  }
  append_values(Common, "--proc", "/proc", "--dev", "/dev", "--remount-ro",
                "/dev");
}

Finished Bubblewrap::run(const Job &J) const {
  const Limits &Most = J.getLimits();
  Words Command = Common;
  append_values(Command, J.Is == Job::Build ? "--bind" : "--ro-bind",
                J.Workspace, "/workspace", "--chdir", "/workspace", "--perms",
                "1777", "--size", utostr(uint64_t(Most.FileMiB) * 4 << 20),
                "--tmpfs", "/scratch");
  if (!J.Inputs.empty())
    append_values(Command, "--ro-bind", J.Inputs, "/inputs");
  if (J.Is == Job::Toolchain) {
    append_values(Command, "--dir", "/toolchain");
    for (std::string Part : {"bin", "lib", "runtime"})
      append_values(Command, "--ro-bind", getToolchainPath(Part),
                    "/toolchain/" + Part);
  }
  append_values(Command, "--remount-ro", "/", "--clearenv", "--setenv", "PATH",
                "/usr/bin:/bin");
  if (geteuid() == 0)
    addUserSwitch(Command);
  addKernelLimits(Most, Command);
  addShell(J, "/toolchain/bin", "/inputs", "/scratch", Command);
  return runLimited(Command, J.Input, Most);
}

Finished OtherUser::run(const Job &J) const {
  TemporaryFolder Scratch;
  sys::fs::setPermissions(Scratch.getPath(), sys::fs::all_all);
  Words Command = {"env", "--chdir=" + J.Workspace};
  addUserSwitch(Command);
  Words Sweep = Command;
  addKernelLimits(J.getLimits(), Command);
  addShell(J, getToolchainPath("bin"), J.Inputs, Scratch.getPath(), Command);
  Finished Result = runLimited(Command, J.Input, J.getLimits());

  // A process that it left behind could tamper with the next job.
  append_values(Sweep, "sh", "-c", "kill -KILL -1");
  runLimited(Sweep, "", StepLimits);
  return Result;
}

std::unique_ptr<Sandbox> makeBubblewrap(Words Hidden) {
  append_values(Hidden, getToolchainPath(""), getSourcePath("backend/.."));
  for (std::string &Path : Hidden)
    Path = makeAbsolute(Path);
  // A folder that is hidden has no room to hide more in.
  Words Outermost;
  sort(Hidden);
  for (StringRef Path : Hidden)
    if (none_of(Outermost, [&](const std::string &Outer) {
          return Path == Outer || Path.starts_with(Outer + "/");
        }))
      Outermost.push_back(Path.str());

  auto Box = std::make_unique<Bubblewrap>(Outermost);
  requireWorking(*Box, "Install bubblewrap 0.8 or later, and let it make "
                       "namespaces: most containers do not.");
  return Box;
}

std::unique_ptr<Sandbox> makeOtherUser() {
  auto Box = std::make_unique<OtherUser>();
  if (geteuid() != 0)
    fail("--gradescope-container needs root, to run the submission as another "
         "user");
  requireWorking(*Box, "Install util-linux, for setpriv and prlimit.");
  return Box;
}

} // namespace cpu0::classroom
