//===-- VerilogRun.cpp - Running an image on the Verilog core -------------===//

#include "simulator/verilog/VerilogRun.h"
#include "runtime/port/ports.h"
#include "simulator/observers/PipelineModel.h"
#include "tools/common/Paths.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/xxhash.h"
#include <cinttypes>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

using namespace llvm;

namespace cpu0::sim {

using Command = std::vector<std::string>;

static constexpr StringLiteral Sources[] = {
    "cpu0_bench.v",   "cpu0_core.v",  "cpu0_decoder.v",   "cpu0_divider.v",
    "cpu0_execute.v", "cpu0_defs.vh", "verilator_main.cc"};

static Expected<std::string> findTool(StringRef Name, StringRef Package) {
  if (auto Path = sys::findProgramByName(Name))
    return *Path;
  return createStringError("--verilog needs " + Name +
                           ". On Debian: apt-get install " + Package);
}

/// Runs a compiler, and shows what it printed only if it fails.
static Error compile(const Command &Words, const std::string &Folder) {
  std::string Log = Folder + "/log";
  std::optional<StringRef> Streams[] = {"", Log, Log};
  if (!sys::ExecuteAndWait(Words[0], to_vector_of<StringRef>(Words),
                           std::nullopt, Streams))
    return Error::success();
  auto Text = MemoryBuffer::getFile(Log);
  return createStringError(Words[0] + " cannot compile the core:\n" +
                           (Text ? (*Text)->getBuffer() : ""));
}

/// Copies the sources to \p Folder, since Verilator's makefiles cannot take a
/// space in a path, and returns a hash of them.
static Expected<uint64_t> copySources(const std::string &Folder) {
  std::string All;
  for (StringRef Name : Sources) {
    std::string Path = getSourcePath("simulator/verilog/" + Name);
    auto File = MemoryBuffer::getFile(Path);
    std::error_code Problem =
        File ? sys::fs::copy_file(Path, Folder + "/" + Name) : File.getError();
    if (Problem)
      return createFileError(Path, Problem);
    All += (*File)->getBuffer();
  }
  return xxh3_64bits(All);
}

static Expected<Command> prepareIcarus(const std::string &Folder) {
  auto Compiler = findTool("iverilog", "iverilog");
  if (!Compiler)
    return Compiler.takeError();
  std::string Model = Folder + "/cpu0.vvp";
  if (Error E = compile({*Compiler, "-I", Folder, "-y", Folder, "-o", Model,
                         Folder + "/cpu0_bench.v"},
                        Folder))
    return E;
  auto Runner = findTool("vvp", "iverilog");
  if (!Runner)
    return Runner.takeError();
  return Command{*Runner, "-n", Model};
}

static Expected<Command> prepareVerilator(const std::string &Folder,
                                          uint64_t Hash) {
  std::string Cache = getCachePath("simulator/verilog");
  std::string Kept = Cache + "/cpu0_bench-" + utohexstr(Hash);
  if (sys::fs::can_execute(Kept))
    return Command{Kept};
  auto Compiler = findTool("verilator", "verilator g++ make");
  if (!Compiler)
    return Compiler.takeError();
  if (errs().is_displayed())
    errs() << "Compiling the core with Verilator, this once\n";
  if (Error E =
          compile({*Compiler, "--cc", "--exe", "--build", "-j", "2", "-O3",
                   "-Wno-fatal", "-CFLAGS", "-DVL_USER_FINISH", "-y", Folder,
                   "--Mdir", Folder + "/model", Folder + "/cpu0_bench.v",
                   Folder + "/verilator_main.cc"},
                  Folder))
    return E;

  // Renaming is safe in a race. If it cannot be kept, it serves this once.
  std::string Built = Folder + "/model/Vcpu0_bench";
  std::string Partial = Kept + "." + std::to_string(getpid());
  bool Failed = sys::fs::create_directories(Cache) ||
                sys::fs::copy_file(Built, Partial) ||
                sys::fs::setPermissions(Partial, sys::fs::perms(0755)) ||
                sys::fs::rename(Partial, Kept);
  return Command{Failed ? Built : Kept};
}

static Error writeImage(const Memory &RAM, const std::string &Path) {
  return writeToOutput(Path, [&](raw_ostream &OS) {
    constexpr uint32_t RowLength = 16;
    for (uint32_t Address = 0; Address < RAM.size(); Address += RowLength) {
      ArrayRef<uint8_t> Row(RAM.data() + Address, RowLength);
      if (Address && size_t(count(Row, 0xff)) == RowLength)
        continue;
      OS << '@' << utohexstr(Address);
      for (uint8_t Byte : Row)
        OS << ' ' << hexdigit(Byte >> 4) << hexdigit(Byte & 15);
      OS << '\n';
    }
    return Error::success();
  });
}

/// A line of the test bench's report: a word, and numbers.
using Numbers = std::array<uint64_t, 7>;

/// Does the instruction that the core has just retired, and compares.
static Error checkStep(Machine &M, Watcher &Steps, PipelineModel &Model,
                       const Numbers &Core) {
  uint32_t Pc = M.State.Pc;
  uint64_t Number = M.State.Instructions + 1;
  const Step *S = M.Stopped ? nullptr : Steps.step();
  if (!S)
    return createStringError(
        formatv("the simulator stops at instruction {0}, but the core goes on",
                Number));
  Model.observe(*S);

  // Only the core reads the input.
  uint64_t Written = Core[2];
  if (S->Memory && !S->Memory->IsStore && S->Memory->Address == CPU0_PORT_INPUT)
    M.State.Registers[Written % 16] = Core[3];
  for (unsigned R = 1; R < reg::SW; ++R)
    if (M.State.Registers[R] != S->Before.Registers[R])
      Written = R;
  // $sw is compared apart: an interrupt may have changed it since.
  uint64_t Value =
      Written == reg::SW ? Core[3] : M.State.Registers[Written % 16];
  bool Stores = S->Memory && S->Memory->IsStore;
  Numbers Ours = {uint64_t(Model.last().Memory),
                  Pc,
                  Written,
                  Value,
                  M.State.Registers[reg::SW],
                  Stores ? S->Memory->Address : 0,
                  Stores ? S->Memory->Stored : 0};
  constexpr const char *Fields[] = {"cycle",       "address", "destination",
                                    "result",      "$sw",     "store's address",
                                    "stored value"};
  for (auto [Field, Theirs, Mine] : zip(Fields, Core, Ours))
    if (Theirs != Mine)
      return createStringError(
          formatv("instruction {0} ({1:x8}: {2}): the {3} is {4:x} on the "
                  "core, but {5:x} in the simulator",
                  Number, Pc, M.decoder().disassemble(S->Word, Pc), Field,
                  Theirs, Mine));
  return Error::success();
}

static Expected<VerilogResult> readReport(FILE *Report, Machine &M,
                                          bool LockStep) {
  Watcher Steps(M);
  PipelineModel Model;
  for (char Line[256]; fgets(Line, sizeof(Line), Report);) {
    auto [Word, Rest] = StringRef(Line).split(' ');
    Numbers N = {};
    for (uint64_t &Number : N)
      if (Rest = Rest.ltrim(); !Rest.empty() && Rest.consumeInteger(16, Number))
        return createStringError("the core reports an undefined value: " +
                                 StringRef(Line).trim());
    if (Word.trim() == "tick")
      continue;
    if (Word == "retire") {
      if (Error E = checkStep(M, Steps, Model, N))
        return E;
      continue;
    }
    Stop Stopped{Word == "halt"   ? Stop::Halted
                 : Word == "stop" ? Stop::ReachedLimit
                                  : Stop::Faulted};
    if (LockStep && !M.Stopped)
      M.step();
    if (LockStep && M.Stopped.Reason != Stopped.Reason)
      return createStringError(formatv("after {0} instructions the core stops, "
                                       "but not as the simulator does",
                                       N[2]));
    return VerilogResult{
        Stopped, uint32_t(N[0]), uint32_t(N[1]), N[2], N[3], N[4], N[5]};
  }
  return createStringError("the Verilog simulation ended without a result");
}

static Expected<VerilogResult> simulate(Command Words, Machine &M,
                                        bool LockStep) {
  int Pipe[2];
  if (pipe(Pipe))
    return errorCodeToError(errnoAsErrorCode());
  fcntl(Pipe[0], F_SETFD, FD_CLOEXEC);
  Words.push_back("+report=/dev/fd/" + std::to_string(Pipe[1]));
  Words.push_back("+limit=" + utohexstr(M.Limit));
  if (M.RAM.order() == endianness::little)
    Words.push_back("+little");
  if (M.Model == Cpu::Cpu032I)
    Words.push_back("+cpu032i");
  if (LockStep)
    Words.push_back("+trace");

  sys::ProcessInfo Child = sys::ExecuteNoWait(
      Words[0], to_vector_of<StringRef>(Words), std::nullopt);
  close(Pipe[1]);
  FILE *Report = fdopen(Pipe[0], "r");
  Expected<VerilogResult> Result = readReport(Report, M, LockStep);
  fclose(Report);
  if (Child.Pid > 0) {
    if (!Result)
      kill(Child.Pid, SIGKILL);
    sys::Wait(Child, std::nullopt);
  }
  return Result;
}

Expected<VerilogResult> runOnVerilog(Machine &M, VerilogTool Tool,
                                     bool LockStep) {
  SmallString<128> Temporary;
  if (auto Problem = sys::fs::createUniqueDirectory("cpu0-verilog", Temporary))
    return createFileError(Temporary, Problem);
  std::string Folder(Temporary);
  scope_exit Remove([&] { (void)sys::fs::remove_directories(Folder); });

  Expected<uint64_t> Hash = copySources(Folder);
  if (!Hash)
    return Hash.takeError();
  bool Verilator = Tool == VerilogTool::Any
                       ? bool(sys::findProgramByName("verilator"))
                       : Tool == VerilogTool::Verilator;
  Expected<Command> Words =
      Verilator ? prepareVerilator(Folder, *Hash) : prepareIcarus(Folder);
  if (!Words)
    return Words.takeError();
  if (Error E = writeImage(M.RAM, Folder + "/cpu0.hex"))
    return E;
  Words->push_back("+image=" + Folder + "/cpu0.hex");
  return simulate(*Words, M, LockStep);
}

} // namespace cpu0::sim
