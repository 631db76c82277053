//===-- FailureReport.cpp - Explains a failure to select ------------------===//

#include "dagview/capture/FailureReport.h"
#include "dagview/Names.h"
#include "dagview/capture/NearMisses.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

static cl::opt<std::string>
    DrawingCommand("dag-command", cl::Hidden, cl::value_desc("command"),
                   cl::desc("The `cpu0 dag` command, with its input, that a "
                            "failure to select suggests"));

namespace cpu0::dagview {

/// Constants and other shared nodes have no place, but their users do.
static const DILocation *locationOf(const SDNode &N) {
  if (N.getDebugLoc() && N.getDebugLoc().getLine())
    return N.getDebugLoc();
  for (const SDNode *User : N.users())
    if (User->getDebugLoc() && User->getDebugLoc().getLine())
      return User->getDebugLoc();
  return nullptr;
}

static void printSourceLine(raw_ostream &OS, const DILocation &Location) {
  SmallString<128> Path(Location.getFilename());
  sys::path::make_absolute(Location.getDirectory(), Path);
  if (!sys::fs::is_regular_file(Path))
    return;
  auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return;
  for (line_iterator I(**Buffer); !I.is_at_eof(); ++I)
    if (I.line_number() == Location.getLine())
      OS << format_decimal(I.line_number(), 5) << " | " << I->rtrim() << '\n';
}

static void printNode(raw_ostream &OS, const Graph &G, NodeId Id) {
  OS << "  " << G.text(Id) << '\n';
  for (auto [I, Operand] : enumerate(G[Id].Operands))
    OS << "    operand " << I << " is " << G.text(Operand.Id) << '\n';
}

static void printNearMiss(raw_ostream &OS, const Pattern &P,
                          const NearMiss &Miss) {
  OS << "  " << P.File << ':' << P.Line << ":\n";
  for (StringRef Line : split(P.Definition, '\n'))
    OS << "    | " << Line << '\n';
  OS << "    " << P.Rule << '\n';
  for (const std::string &Objection : Miss.Objections)
    OS << "    ruled out: " << Objection << '\n';
  if (Miss.Objections.empty())
    OS << "    ruled out: by a check that this report cannot repeat\n";
}

static void printNearMisses(raw_ostream &OS, const Matcher &M, SDNode *N) {
  std::vector<NearMiss> Misses = findNearMisses(M, N);
  bool HasOwnPatterns = !Misses.empty() && Misses.front().SameOperation;
  if (!HasOwnPatterns)
    OS << "No pattern has " << N->getOperationName(M.Selector.CurDAG)
       << " at its root. Add one, handle the node in Select(), or\n"
       << "have setOperationAction expand or lower it.\n";
  if (!Misses.empty())
    OS << "The nearest patterns:\n";

  // A commutative operation gives one record several patterns.
  StringSet<> Shown;
  for (const NearMiss &Miss : Misses) {
    Pattern P = M.pattern(Miss.Pattern);
    if (Shown.insert(P.File + ":" + utostr(P.Line)).second)
      printNearMiss(OS, P, Miss);
    if (Shown.size() == (HasOwnPatterns ? 4 : 2))
      break;
  }
}

/// Those of this process's options that shape the code.
static std::string codeOptions() {
  static const Regex Shaping(
      "^--?(chapter|cpu0-|enable-cpu0|force-cpu0|relocation-model|std=|"
      "include|isystem|E[BL]$|[DIOUm]|f[^i]|finl)");
  static const Regex TakesNext(
      "^--?(chapter|relocation-model|include|isystem|mllvm|mcpu|march|mattr|"
      "mtriple|[DIU])$");
  auto CommandLine = MemoryBuffer::getFileAsStream("/proc/self/cmdline");
  if (!CommandLine)
    return "";
  std::string Options;
  bool IsValue = false;
  for (StringRef Argument : split((*CommandLine)->getBuffer(), '\0')) {
    if (IsValue || Shaping.match(Argument))
      Options += " " + quoteForShell(Argument);
    IsValue = !IsValue && TakesNext.match(Argument);
  }
  return Options;
}

static std::string drawingCommand(const Function &F) {
  std::string Command = DrawingCommand;
  if (Command.empty())
    Command = "cpu0 dag" + codeOptions() + " " +
              quoteForShell(F.getParent()->getModuleIdentifier());
  return Command + " --function " + quoteForShell(F.getName()) +
         " -o dag --open";
}

std::string explainFailure(const Matcher &M, SDNode *N, NodeNamer IdOf) {
  const SelectionDAG &DAG = *M.Selector.CurDAG;
  const Function &F = DAG.getMachineFunction().getFunction();
  std::string Report;
  raw_string_ostream OS(Report);

  const DILocation *Location = locationOf(*N);
  if (Location)
    OS << Location->getFilename() << ':' << Location->getLine() << ':'
       << Location->getColumn();
  else
    OS << F.getParent()->getModuleIdentifier();
  OS << ": cannot select " << N->getOperationName(&DAG) << " in function '"
     << printable(F.getName()) << "'\n";
  if (Location)
    printSourceLine(OS, *Location);

  Graph G = copyGraph(DAG, N, IdOf);
  printNode(OS, G, IdOf(N));
  if (M.isInstrumented())
    printNearMisses(OS, M, N);
  OS << "To draw the DAG:\n  " << drawingCommand(F);
  return Report;
}

} // namespace cpu0::dagview
