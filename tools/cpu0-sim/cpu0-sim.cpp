//===-- cpu0-sim.cpp - The simulator --------------------------------------===//

#include "simulator/Report.h"
#include "simulator/Run.h"
#include "tools/common/Tool.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/WithColor.h"
#include <unistd.h>

using namespace llvm;
using namespace cpu0;
using namespace cpu0::sim;

static constexpr char Overview[] =
    R"(Runs a Cpu0 program: an ELF file, or a .hex memory image.

  cpu0-sim --stats a.out -- first second
  cpu0-sim --endian=little cpu0.hex

The exit status is the program's: 125 after a fault, 124 at the limit.
)";

static cl::OptionCategory Options("Simulator options");

static cl::opt<std::string> Input(cl::Positional, cl::Required,
                                  cl::desc("FILE [-- ARGUMENTS]"));

static cl::opt<endianness>
    Endian("endian", cl::cat(Options),
           cl::desc("An image's byte order (default: cpu0.config's, or big)"),
           cl::values(clEnumValN(endianness::big, "big", "As cpu0"),
                      clEnumValN(endianness::little, "little", "As cpu0el")));

static cl::opt<Cpu>
    Model("cpu", cl::cat(Options),
          cl::desc("The CPU (default: the ELF file's, or cpu032II)"),
          cl::values(clEnumValN(Cpu::Cpu032I, "cpu032I", "No slt, beq or bne"),
                     clEnumValN(Cpu::Cpu032II, "cpu032II", "Everything")));

static cl::opt<std::string> MemorySize(
    "memory", cl::cat(Options), cl::value_desc("SIZE"),
    cl::desc("RAM, from 1M to 2G (default: 256M; 16M for an image)"));

static cl::opt<uint64_t>
    MaxInstructions("max-instructions", cl::cat(Options), cl::value_desc("N"),
                    cl::init(UINT64_MAX),
                    cl::desc("Stop with status 124 after N instructions"));

static cl::opt<std::string>
    Folder("dir", cl::cat(Options), cl::value_desc("FOLDER"),
           cl::desc("Let the program use the files in this folder"));

static cl::opt<Engine>
    Choice("engine", cl::cat(Options),
           cl::desc("How to run; the results are the same"),
           cl::values(clEnumValN(Engine::Translator, "translator",
                                 "Translate hot code to host code (default)"),
                      clEnumValN(Engine::Eager, "eager", "Translate all code"),
                      clEnumValN(Engine::Interpreter, "interpreter",
                                 "Translate none")));

/// LLVM has a --stats of its own, which must make way.
static StringRef takeOver(StringRef Name) {
  cl::getRegisteredOptions().lookup(Name)->removeArgument();
  return Name;
}

enum class Format { Text, Json };
static cl::opt<Format>
    Stats(takeOver("stats"), cl::cat(Options), cl::ValueOptional,
          cl::desc("Print what ran, on standard error"),
          cl::values(clEnumValN(Format::Text, "", "A line for each count"),
                     clEnumValN(Format::Json, "json", "One JSON object")));

template <typename T>
static std::optional<T> ifGiven(const cl::opt<T> &Option) {
  return Option.getNumOccurrences() ? std::optional<T>(Option) : std::nullopt;
}

static std::optional<uint32_t> parseMemorySize() {
  if (!MemorySize.getNumOccurrences())
    return std::nullopt;
  StringRef Text = MemorySize;
  uint32_t Number = 0;
  Text.consumeInteger(0, Number);
  uint64_t Size = Number;
  for (auto [Letter, Shift] : {std::pair("K", 10), {"M", 20}, {"G", 30}})
    if (Size == Number && Text.consume_front_insensitive(Letter))
      Size <<= Shift;
  bool Understood = is_contained({"", "b", "ib"}, Text.lower());
  if (!Understood || Size < (1 << 20) || Size > Memory::MaxSize)
    fail("--memory=" + MemorySize + ": give a size from 1M to 2G, such as 64M");
  return alignTo(Size, Memory::PageSize);
}

static void printStats(const Machine &M) {
  auto Count = [&](Category Kind) { return M.State.Counts[unsigned(Kind)]; };
  std::vector<std::pair<StringRef, uint64_t>> Counts = {
      {"instructions", M.State.Instructions},
      {"nops", Count(Category::Nop)},
      {"loads", Count(Category::Load)},
      {"stores", Count(Category::Store)},
      {"branches", Count(Category::Jump)},
      {"interrupts", M.Interrupts}};
  if (Stats == Format::Text) {
    for (auto [Name, Value] : Counts)
      errs() << Name << ": " << Value << '\n';
    return;
  }
  json::OStream Json(errs());
  Json.object([&] {
    for (const auto &[Name, Value] : Counts)
      Json.attribute(Name, Value);
  });
  errs() << '\n';
}

static void reportStop(const Program &P, Symbols &Names) {
  Machine &M = *P.Guest;
  printBufferedOutput(M);
  outs().flush();
  WithColor::error(errs(), "cpu0-sim") << describeStop(M, Names) << '\n';
  if (M.Stopped.Reason != Stop::Killed)
    printInstruction(errs(), M, Names, M.State.Pc);
  printBacktrace(errs(), M, Names);
  if (P.OrderGuessed)
    WithColor::note(errs(), "cpu0-sim")
        << "with no --endian and no cpu0.config, the image ran as big endian\n";
}

int main(int Argc, const char **Argv) {
  initTool("cpu0-sim");
  ArrayRef<const char *> All(Argv, Argc);
  ArrayRef<const char *> Ours =
      All.take_until([](StringRef Argument) { return Argument == "--"; });
  parseOptions(Ours, Overview, {&Options});

  LoadOptions Loading{ifGiven(Endian), ifGiven(Model), parseMemorySize()};
  Loading.Arguments.push_back(Input);
  if (Ours.size() < All.size())
    append_range(Loading.Arguments, All.drop_front(Ours.size() + 1));

  Host World(STDIN_FILENO, outs(), errs());
  if (!Folder.empty())
    orFail(World.shareFolder(Folder));
  std::unique_ptr<MemoryBuffer> File = readFile(Input);
  Program P = orFail(load(*File, Loading, World));
  Machine &M = *P.Guest;
  M.Limit = MaxInstructions;
  Symbols Names(P);

  run(M, Choice, Stats.getNumOccurrences());

  if (M.Stopped.Reason != Stop::Halted)
    reportStop(P, Names);
  if (Stats.getNumOccurrences())
    printStats(M);
  return exitStatus(M);
}
