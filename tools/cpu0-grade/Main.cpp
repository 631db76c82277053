//===-- Main.cpp - cpu0 grade ---------------------------------------------===//

#include "classroom/Versions.h"
#include "classroom/grading/Bundle.h"
#include "classroom/grading/Confinement.h"
#include "classroom/grading/GradeBook.h"
#include "classroom/grading/Grader.h"
#include "tools/common/Tool.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/ThreadPool.h"
#include <clocale>

using namespace llvm;
using namespace cpu0;
using namespace cpu0::classroom;

static constexpr StringLiteral Overview =
    R"(Grades a class's answers to an exercise

  Each DIR is a learner's folder or zip file, or a whole class as a learning
  platform exports it. OUT gets grades.csv, junit.xml, and a folder for each
  learner with feedback.txt and results.json. The same command again goes on
  where it stopped, and grades only what is new or changed.

  Example: cpu0 grade division submissions.zip -o grades
)";

static cl::OptionCategory Category("Options");
static cl::opt<std::string> Name(cl::Positional, cl::desc("NAME"), cl::Required,
                                 cl::cat(Category));
static cl::list<std::string> Uploads(cl::Positional, cl::desc("DIR..."),
                                     cl::cat(Category));
static cl::opt<std::string> Out("o", cl::value_desc("OUT"), cl::cat(Category),
                                cl::desc("The folder for the grades"));
static cl::opt<std::string>
    Library("exercises", cl::value_desc("folder"), cl::cat(Category),
            cl::desc("Take the exercise from this folder's exercises.yaml"));
static cl::opt<unsigned>
    Jobs("j", cl::Prefix, cl::value_desc("N"), cl::cat(Category),
         cl::desc("Grade N at a time (default: one for each core)"));
static cl::opt<std::string>
    Bundle("gradescope-bundle", cl::value_desc("file.zip"), cl::cat(Category),
           cl::desc("Write an autograder for Gradescope, and grade nothing"));
static cl::opt<std::string> Package(
    "package", cl::value_desc("file.deb"), cl::cat(Category),
    cl::desc("The toolchain's package, for that autograder to install"));
static cl::opt<bool>
    InContainer("gradescope-container", cl::Hidden,
                cl::desc("For that autograder: the container is the sandbox"));

static std::vector<Submission> findClass(const Exercise &E,
                                         const Project &Starter) {
  SubmissionFinder Finder(E, Starter, Out);
  if (InContainer)
    return {Finder.findOne(Uploads[0])};
  std::vector<Submission> Class;
  for (const std::string &Upload : Uploads)
    append_range(Class, Finder.find(Upload, Uploads.size() == 1));
  return Class;
}

static std::unique_ptr<Sandbox> makeSandbox(const Exercise &E) {
  if (InContainer)
    return makeOtherUser();
  std::vector<std::string> Hidden(Uploads.begin(), Uploads.end());
  Hidden.push_back(E.Folder);
  if (sys::fs::exists(Out))
    Hidden.push_back(Out);
  return makeBubblewrap(Hidden);
}

static void gradeClass(const Exercise &E) {
  Project Starter = makeVersions(E).Starter;
  makeSandbox(E); // With none, refuse before anything is written.
  std::vector<Submission> Class = findClass(E, Starter);
  GradeBook Book(E, Out);
  std::unique_ptr<Sandbox> Box = makeSandbox(E);
  Grader Marker(E, Starter, *Box);

  std::vector<std::string> Folders = Book.assignFolders(Class);
  std::vector<size_t> Pending;
  for (size_t I = 0; I < Class.size(); ++I)
    if (std::optional<Grade> Old = Book.load(Folders[I]);
        !Old || Old->Fingerprint != Marker.getFingerprint(Class[I]))
      Pending.push_back(I);
  size_t Done = Class.size() - Pending.size();
  errs() << formatv("{0}: {1} to grade, and {2} graded before.\n", E.Name,
                    Pending.size(), Done);

  // In a container, another user must be able to reach the work.
  TemporaryFolder Work(InContainer ? "cpu0" : Book.getWorkFolder() + "/run");
  if (InContainer)
    sys::fs::setPermissions(Work.getPath(), sys::fs::perms(0711));
  if (any_of(Pending, [&](size_t I) { return Marker.mustRun(Class[I]); })) {
    errs() << "Building the starter, which all submissions start from.\n";
    Marker.prepare(Work.getPath());
  }

  std::mutex Progress;
  DefaultThreadPool Pool(hardware_concurrency(Jobs));
  for (size_t I : Pending)
    Pool.async([&, I] {
      Grade G = Marker.grade(Class[I], InContainer);
      Book.store(Folders[I], G);
      std::lock_guard<std::mutex> Turn(Progress);
      errs() << formatv("[{0}/{1}] {2}: {3} of {4}, {5}\n", ++Done,
                        Class.size(), Folders[I], G.total(&TestGrade::Score),
                        G.total(&TestGrade::MostScore), G.Status);
    });
  Pool.wait();
  Book.summarize();
  outs() << "The grades are in '" << Out << "/grades.csv'.\n";
}

int main(int Argc, const char **Argv) {
  initTool("cpu0");
  Argv[0] = "cpu0 grade";
  parseOptions(ArrayRef(Argv, Argc), Overview, &Category);
  // libarchive converts the names in a zip file to the locale's encoding.
  std::setlocale(LC_CTYPE, "C.UTF-8");

  Exercise E = findExercise(readExercises(Library), Name);
  if (!Bundle.empty()) {
    if (!Uploads.empty() || !Out.empty())
      fail("--gradescope-bundle takes no submissions, and no -o");
    makeVersions(E); // Better to fail here than on Gradescope.
    writeBundle(E, Package, Bundle);
    return 0;
  }
  if (!Package.empty())
    fail("--package goes with --gradescope-bundle");
  if (Uploads.empty() || Out.empty() || (InContainer && Uploads.size() > 1))
    fail("expected: cpu0 grade NAME DIR... -o OUT");
  gradeClass(E);
}
