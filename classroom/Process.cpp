//===-- Process.cpp - Runs a program that may never stop ------------------===//
//
// The kernel's own limits apply to one process each, and control groups need
// privileges. So we add up what a program's processes use, twenty times a
// second.
//
//===----------------------------------------------------------------------===//

#include "classroom/Process.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Program.h"
#include <csignal>
#include <future>
#include <map>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace std::chrono;

namespace cpu0::classroom {
namespace {

struct Usage {
  pid_t Id;
  uint64_t Ticks, Pages;
};

} // namespace

/// A program that waits uses no CPU time. This leaves room for a busy machine.
constexpr unsigned WallSecondsPerCpuSecond = 6;

/// A process and all its descendants, from /proc/N/stat as proc(5) numbers it.
static std::vector<Usage> measureFamily(pid_t Root) {
  std::vector<Usage> Family;
  std::multimap<pid_t, Usage> ByParent;
  std::error_code Problem;
  for (sys::fs::directory_iterator Entry("/proc", Problem), End;
       !Problem && Entry != End; Entry.increment(Problem)) {
    pid_t Id;
    if (!to_integer(StringRef(Entry->path()).rsplit('/').second, Id))
      continue;
    auto Stat = MemoryBuffer::getFileAsStream(Entry->path() + "/stat");
    SmallVector<StringRef, 64> Fields;
    if (Stat)
      (*Stat)->getBuffer().rsplit(") ").second.split(Fields, ' ');
    auto Field = [&](unsigned Number) {
      uint64_t Value = 0;
      return Number - 3 < Fields.size() && to_integer(Fields[Number - 3], Value)
                 ? Value
                 : 0;
    };
    Usage Its{Id, Field(14) + Field(15) + Field(16) + Field(17), Field(24)};
    if (Id == Root)
      Family.push_back(Its);
    else
      ByParent.emplace(Field(4), Its);
  }
  for (size_t I = 0; I < Family.size(); ++I)
    for (auto &Child : make_range(ByParent.equal_range(Family[I].Id)))
      Family.push_back(Child.second);
  return Family;
}

static std::string findExcess(ArrayRef<Usage> Family, seconds Elapsed,
                              const Limits &Most) {
  uint64_t Ticks = 0, Pages = 0;
  for (const Usage &Member : Family) {
    Ticks += Member.Ticks;
    Pages += Member.Pages;
  }
  if (Ticks / sysconf(_SC_CLK_TCK) >= Most.CpuSeconds)
    return formatv("was still running after {0} s", Most.CpuSeconds);
  if (seconds Longest(Most.CpuSeconds * WallSecondsPerCpuSecond);
      Elapsed >= Longest)
    return formatv("was still waiting after {0} s", Longest.count());
  if (Pages * sysconf(_SC_PAGESIZE) >> 20 >= Most.MemoryMiB)
    return formatv("took more than {0} MiB of memory", Most.MemoryMiB);
  return "";
}

Finished runLimited(ArrayRef<std::string> Command, StringRef Input,
                    const Limits &Most) {
  TemporaryFile In, Out, Err;
  writeFile(In.getPath(), Input);
  std::string Problem;
  ErrorOr<std::string> Program = sys::findProgramByName(Command[0]);
  pid_t Id =
      !Program ? 0
               : sys::ExecuteNoWait(
                     *Program, to_vector_of<StringRef>(Command), std::nullopt,
                     {In.getPath(), Out.getPath(), Err.getPath()}, 0, &Problem)
                     .Pid;
  if (!Id)
    return {127, "",
            Command[0] + ": " + (Program ? Problem : "no such program") + "\n"};

  // It stays a zombie for now, so that its number cannot become another's.
  siginfo_t End = {};
  std::future<int> Waiter = std::async(std::launch::async, [&] {
    return sys::RetryAfterSignal(-1, waitid, P_PID, Id, &End,
                                 WEXITED | WNOWAIT);
  });
  auto FindFlood = [&]() -> std::string {
    for (const TemporaryFile *File : {&Out, &Err})
      if (uint64_t Size; !sys::fs::file_size(File->getPath(), Size) &&
                         Size >> 20 >= Most.FileMiB)
        return formatv("wrote more than {0} MiB", Most.FileMiB);
    return "";
  };

  Finished Result;
  auto Start = steady_clock::now();
  while (Waiter.wait_for(milliseconds(50)) != std::future_status::ready) {
    std::vector<Usage> Family = measureFamily(Id);
    if (Result.Excess.empty())
      Result.Excess = findExcess(
          Family, duration_cast<seconds>(steady_clock::now() - Start), Most);
    if (!Result.Excess.empty() || !FindFlood().empty())
      for (const Usage &Member : Family)
        kill(Member.Id, SIGKILL);
  }
  waitpid(Id, nullptr, 0);

  if (Result.Excess.empty())
    Result.Excess = FindFlood();
  Result.Status = End.si_status + (End.si_code == CLD_EXITED ? 0 : 128);
  Result.Out = readFile(Out.getPath())->getBuffer();
  Result.Err = readFile(Err.getPath())->getBuffer();
  return Result;
}

} // namespace cpu0::classroom
