//===-- Options.cpp - The simulator's command line ------------------------===//
//
// simulator/OptionNames.h lists these too, for `cpu0 run`.
//
//===----------------------------------------------------------------------===//

#include "tools/cpu0-sim/Options.h"
#include "tools/common/Tool.h"

using namespace llvm;
using namespace cpu0;
using namespace cpu0::sim;

static constexpr char Overview[] =
    R"(Runs a Cpu0 program: an ELF file, objects, or a .hex memory image.

Examples:
  cpu0-sim --stats a.out -- first second
  cpu0-sim --explain=main main.o other.o
  cpu0-sim --endian=little cpu0.hex

The exit status is the program's: 125 after a fault, 124 at the limit.
)";

static cl::OptionCategory Running("Running"),
    Linking("Shared libraries and objects"),
    Seeing("Seeing what happens, on standard error"), Debugging("Debugging");

static cl::list<std::string> Inputs(cl::Positional, cl::OneOrMore,
                                    cl::desc("FILE... [-- ARGUMENTS]"));

static cl::opt<endianness>
    Endian("endian", cl::cat(Running),
           cl::desc("An image's byte order (default: cpu0.config's, or big)"),
           cl::values(clEnumValN(endianness::big, "big", "As cpu0"),
                      clEnumValN(endianness::little, "little", "As cpu0el")));

static cl::opt<Cpu>
    Model("cpu", cl::cat(Running),
          cl::desc("The CPU (default: the ELF file's, or cpu032II)"),
          cl::values(clEnumValN(Cpu::Cpu032I, "cpu032I", "No slt, beq or bne"),
                     clEnumValN(Cpu::Cpu032II, "cpu032II", "Everything")));

static cl::opt<std::string> MemorySize(
    "memory", cl::cat(Running), cl::value_desc("SIZE"),
    cl::desc("RAM, from 1M to 2G (default: 256M; 16M for an image)"));

static cl::opt<uint64_t>
    MaxInstructions("max-instructions", cl::cat(Running), cl::value_desc("N"),
                    cl::init(UINT64_MAX),
                    cl::desc("Stop with status 124 after N instructions"));

static cl::opt<std::string>
    Folder("dir", cl::cat(Running), cl::value_desc("FOLDER"),
           cl::desc("Let the program use the files in this folder"));

static cl::opt<Engine>
    Choice("engine", cl::cat(Running),
           cl::desc("How to run; the results are the same"),
           cl::values(clEnumValN(Engine::Translator, "translator",
                                 "Translate hot code to host code (default)"),
                      clEnumValN(Engine::Eager, "eager", "Translate all code"),
                      clEnumValN(Engine::Interpreter, "interpreter",
                                 "Translate none")));

static cl::list<std::string>
    LibraryPaths("library-path", cl::cat(Linking), cl::value_desc("FOLDER"),
                 cl::desc("Look here first for shared libraries (also -L)"));
static cl::alias LibraryPathsShort("L", cl::aliasopt(LibraryPaths), cl::Prefix);

static cl::opt<uint32_t>
    Base("base", cl::cat(Linking), cl::value_desc("ADDRESS"),
         cl::desc("Where a PIE, or else the first library, or objects go"));

static cl::opt<bool>
    BindNow("bind-now", cl::cat(Linking),
            cl::desc("Bind functions at the start, not at their first call"));

static cl::list<std::string>
    Explain("explain", cl::cat(Linking), cl::ValueOptional,
            cl::value_desc("WHAT"),
            cl::desc("Show the loader's work, or that for one symbol or file; "
                     "'html' draws it and runs nothing"));

/// LLVM has a --stats of its own, which must make way.
static StringRef takeOver(StringRef Name) {
  cl::getRegisteredOptions().lookup(Name)->removeArgument();
  return Name;
}

static cl::opt<Format>
    Stats(takeOver("stats"), cl::cat(Seeing), cl::ValueOptional,
          cl::desc("Count what ran"),
          cl::values(clEnumValN(Format::Text, "", "A line for each count"),
                     clEnumValN(Format::Json, "json", "One JSON object")));

static cl::opt<std::string> Trace(
    "trace", cl::cat(Seeing), cl::ValueOptional, cl::value_desc("FUNCTION"),
    cl::desc("Show each instruction, or one function's, and what it wrote"));

static cl::opt<bool>
    Profile("profile", cl::cat(Seeing),
            cl::desc("Count instructions by function and line"));

static cl::opt<bool>
    CheckAbi("check-abi", cl::cat(Seeing),
             cl::desc("Stop at a breach of the calling convention"));

static cl::opt<std::string>
    Pipeline("pipeline", cl::cat(Seeing), cl::ValueOptional,
             cl::value_desc("N"),
             cl::desc("Count cycles, and draw the stages of N instructions "
                      "from main on (default: 200)"));

static cl::opt<VerilogTool> Verilog(
    "verilog", cl::cat(Running), cl::ValueOptional,
    cl::desc("Run on the Verilog core"),
    cl::values(clEnumValN(VerilogTool::Any, "",
                          "With Verilator if it is installed, or else Icarus"),
               clEnumValN(VerilogTool::Icarus, "icarus", "Icarus Verilog"),
               clEnumValN(VerilogTool::Verilator, "verilator", "Verilator")));

static cl::opt<bool> LockStep(
    "lockstep", cl::cat(Running),
    cl::desc(
        "With --verilog, check each result and cycle against the simulator"));

static cl::opt<bool> Debug("debug", cl::cat(Debugging),
                           cl::desc("Start the debugger"));

static cl::list<std::string>
    Scripts("command", cl::cat(Debugging), cl::value_desc("FILE"),
            cl::desc("First do the commands in a file"));

static cl::list<std::string> Commands("ex", cl::cat(Debugging),
                                      cl::value_desc("COMMAND"),
                                      cl::desc("First do this command"));

static cl::opt<bool> Batch("batch", cl::cat(Debugging),
                           cl::desc("Leave after those commands"));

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

static std::optional<uint64_t> parsePipelineLength() {
  uint64_t Length = 200;
  if (!Pipeline.empty() && StringRef(Pipeline).getAsInteger(10, Length))
    fail("--pipeline=" + Pipeline + ": give a number of instructions");
  return Pipeline.getNumOccurrences() ? std::optional(Length) : std::nullopt;
}

static DebuggerOptions readDebuggerOptions() {
  std::map<unsigned, std::string> ByPosition;
  for (auto [Index, Path] : enumerate(Scripts))
    ByPosition[Scripts.getPosition(Index)] = "source " + Path;
  for (auto [Index, Line] : enumerate(Commands))
    ByPosition[Commands.getPosition(Index)] = Line;
  auto Lines = make_second_range(ByPosition);
  return {{Lines.begin(), Lines.end()}, Batch};
}

static void checkCombinations() {
  using List = std::initializer_list<const cl::Option *>;
  auto Check = [](const cl::Option &Mode, List NeedIt, List Conflict) {
    bool On = Mode.getNumOccurrences();
    for (const cl::Option *Other : On ? Conflict : NeedIt)
      if (Other->getNumOccurrences())
        fail("--" + Other->ArgStr +
             (On ? " does not work with --" : " needs --") + Mode.ArgStr);
  };
  Check(Verilog, {&LockStep},
        {&Debug, &Trace, &Profile, &CheckAbi, &Pipeline, &MemorySize, &Folder,
         &Base, std::addressof(Explain)});
  Check(Debug, {std::addressof(Scripts), std::addressof(Commands), &Batch},
        {&Trace, &Profile, &CheckAbi, &Pipeline, &Stats});
}

sim::Options sim::readOptions(ArrayRef<const char *> Arguments) {
  ArrayRef<const char *> Ours =
      Arguments.take_until([](StringRef Argument) { return Argument == "--"; });
  parseOptions(Ours, Overview, {&Running, &Linking, &Seeing, &Debugging});
  checkCombinations();

  LoadOptions Loading{ifGiven(Endian), ifGiven(Model), parseMemorySize()};
  Loading.Linking = {LibraryPaths, ifGiven(Base), BindNow};
  for (const std::string &What : Explain)
    Loading.Linking.Explain.add(What);
  Loading.Objects = Inputs;
  Loading.Arguments.push_back(Inputs[0]);
  if (Ours.size() < Arguments.size())
    append_range(Loading.Arguments, Arguments.drop_front(Ours.size() + 1));
  return {Inputs[0],
          Folder,
          Loading,
          MaxInstructions,
          Choice,
          ifGiven(Stats),
          ifGiven(Trace),
          parsePipelineLength(),
          Profile,
          CheckAbi,
          LockStep,
          ifGiven(Verilog),
          Debug ? std::optional(readDebuggerOptions()) : std::nullopt};
}
