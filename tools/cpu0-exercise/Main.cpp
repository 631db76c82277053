//===-- Main.cpp - cpu0 exercise ------------------------------------------===//

#include "classroom/Files.h"
#include "classroom/Verify.h"
#include "classroom/Workspace.h"
#include "tools/common/Tool.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace cpu0;
using namespace cpu0::classroom;

static constexpr StringLiteral Overview = R"(Exercises in writing a compiler
  cpu0 exercise list             The exercises, in the book's order
  cpu0 exercise start NAME DIR   Makes a workspace in a new or empty folder
  cpu0 exercise check [DIR]      Builds it and runs its tests
  cpu0 exercise hint [DIR]       Gives one more hint
  cpu0 exercise reset [DIR]      Starts again, and keeps a backup
  cpu0 exercise solution NAME    Prints a solution, as a patch for the starter
  cpu0 exercise verify [NAME]... For authors: proves that the starter fails, the
                                 solution passes and the wrong answer fails

  Example: cpu0 exercise start division work && cpu0 exercise check work
)";

static cl::OptionCategory Category("Options");
static cl::list<std::string> Words(cl::Positional, cl::desc("ACTION ..."),
                                   cl::cat(Category));
static cl::opt<std::string>
    Library("exercises", cl::value_desc("folder"), cl::cat(Category),
            cl::desc("Take the exercises from this folder's exercises.yaml"));
static cl::opt<bool> Watch("watch", cl::cat(Category),
                           cl::desc("For check: repeat it after each edit"));
static cl::opt<bool>
    NoBuild("no-build", cl::cat(Category),
            cl::desc("For start: only write the files, as for a handout"));
static cl::opt<bool> Verbose("verbose", cl::cat(Category),
                             cl::desc("For verify: show each test's outcome"));

using Operands = ArrayRef<std::string>;

static bool list(Operands) {
  for (const Exercise &E : readExercises(Library))
    outs() << formatv("{0,-20} {1,-6} {2,-10} {3,-11} {4}\n", E.Name, E.Chapter,
                      E.Kind, E.Time, E.Title);
  return true;
}

static bool start(Operands Given) {
  Exercise E = findExercise(readExercises(Library), Given[0]);
  const std::string &Folder = Given[1];
  Project Files = getWorkspaceFiles(E, makeVersions(E).Starter);
  writeProject(Files, Folder);
  outs() << Files["TASK.md"] << '\n';
  outs().flush();
  // An editor needs the compilation database and the generated headers.
  if (!NoBuild)
    orFail(buildWorkspace(Folder));
  outs() << "The workspace is in '" << Folder
         << "', and the task in its TASK.md.\n";
  return true;
}

static Workspace open(Operands Given) {
  return Workspace(Given.empty() ? "." : Given[0]);
}

static bool check(Operands Given) {
  if (Watch)
    open(Given).watch();
  return open(Given).check();
}

static bool hint(Operands Given) {
  open(Given).hint();
  return true;
}

static bool reset(Operands Given) {
  open(Given).reset();
  return true;
}

static bool solution(Operands Given) {
  Versions Made = makeVersions(findExercise(readExercises(Library), Given[0]));
  printPatch(Made.Starter, Made.Solution);
  return true;
}

static bool verifySome(Operands Names) {
  std::vector<Exercise> All = readExercises(Library), Chosen;
  for (const std::string &Name : Names)
    Chosen.push_back(findExercise(All, Name));
  TemporaryFolder Work;
  return verify(Names.empty() ? All : Chosen, Work.getPath(), Verbose);
}

namespace {

struct Action {
  StringLiteral Name, Usage;
  size_t Fewest, Most;
  bool (*Run)(Operands);
  cl::Option *OwnOption = nullptr;
};

const Action Actions[] = {
    {"list", "", 0, 0, list},
    {"start", " NAME DIR", 2, 2, start, &NoBuild},
    {"check", " [DIR]", 0, 1, check, &Watch},
    {"hint", " [DIR]", 0, 1, hint},
    {"reset", " [DIR]", 0, 1, reset},
    {"solution", " NAME", 1, 1, solution},
    {"verify", " [NAME]...", 0, SIZE_MAX, verifySome, &Verbose},
};

} // namespace

int main(int Argc, const char **Argv) {
  initTool("cpu0");
  Argv[0] = "cpu0 exercise";
  parseOptions(ArrayRef(Argv, Argc), Overview, &Category);
  if (Words.empty())
    fail("expected one of these:\n" +
         Overview.split('\n').second.split("\n\n").first);

  SmallVector<StringRef> Names;
  const Action *Chosen = nullptr;
  for (const Action &A : Actions) {
    Names.push_back(A.Name);
    if (A.Name == Words[0])
      Chosen = &A;
    else if (A.OwnOption && A.OwnOption->getNumOccurrences())
      fail("--" + A.OwnOption->ArgStr + " goes with '" + A.Name + "'");
  }
  if (!Chosen)
    fail("unknown action '" + Words[0] + "'" + suggest(Words[0], Names));
  Operands Given = Operands(Words).drop_front();
  if (Given.size() < Chosen->Fewest || Given.size() > Chosen->Most ||
      is_contained(Given, ""))
    fail("expected: cpu0 exercise " + Chosen->Name + Chosen->Usage);
  return Chosen->Run(Given) ? 0 : 1;
}
