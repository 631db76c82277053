//===-- GradeBook.cpp - The folder that grades are kept in ----------------===//

#include "classroom/grading/GradeBook.h"
#include "classroom/Files.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cpu0::classroom {

GradeBook::GradeBook(const Exercise &E, StringRef Given) : E(E) {
  std::string Stamp = (Given + "/.grades-for").str();
  if (!sys::fs::exists(Stamp))
    writeProject({{".grades-for", E.Name + "\n"}}, Given);
  std::string Name = StringRef(readText(Stamp)).trim().str();
  if (Name != E.Name)
    fail("'" + Given + "' has the grades for '" + Name +
         "': name another folder");

  Folder = makeAbsolute(Given);
  int File = -1;
  if (std::error_code Problem =
          sys::fs::openFileForWrite(Folder + "/.lock", File))
    fail("cannot write in '" + Given + "': " + Problem.message());
  Lock = std::make_unique<raw_fd_ostream>(File, /*shouldClose=*/true);
  if (sys::fs::tryLockFile(File))
    fail("another 'cpu0 grade' is writing to '" + Given + "'");
  sys::fs::remove_directories(getWorkFolder());
  makeFolder(getWorkFolder());
}

GradeBook::~GradeBook() { sys::fs::remove_directories(getWorkFolder()); }

/// A name that every file system takes, and that leads nowhere else.
static std::string getFolderName(const Submission &S) {
  constexpr size_t Longest = 120;
  std::string Name =
      makePrintable(StringRef(S.Name).trim().take_front(Longest));
  if (!S.Id.empty() && !StringRef(S.Name).ends_with(S.Id))
    Name += " (" + S.Id.substr(0, 40) + ")";
  for (char &C : Name)
    if (StringRef("/\\:*?\"<>|\t\n").contains(C))
      C = '_';
  if (Name.empty() || Name[0] == '.' || Name[0] == '-' ||
      is_contained({"grades.csv", "junit.xml"}, StringRef(Name).lower()))
    Name.insert(0, "_");
  return Name;
}

std::vector<std::string>
GradeBook::assignFolders(ArrayRef<Submission> Class) const {
  std::vector<std::string> Names;
  StringSet<> Taken;
  for (const Submission &S : Class) {
    std::string Plain = getFolderName(S), Name = Plain;
    for (unsigned N = 2; !Taken.insert(StringRef(Name).lower()).second; ++N)
      Name = Plain + " #" + utostr(N);
    Names.push_back(Name);
  }
  return Names;
}

std::optional<Grade> GradeBook::load(StringRef Name) const {
  return readResults(Folder + "/" + Name.str() + "/results.json");
}

/// The results come last: with them, the submission counts as done.
void GradeBook::store(StringRef Name, const Grade &G) const {
  updateFiles({{"feedback.txt", toFeedback(G, E.Title)},
               {"results.json", toResults(G)}},
              Folder + "/" + Name.str());
}

void GradeBook::summarize() const {
  std::vector<Grade> Class;
  for (const std::string &Path :
       listFiles(Folder, [](StringRef Path) { return Path.starts_with("."); }))
    if (StringRef Name = Path; Name.consume_back("/results.json"))
      Class.push_back(*load(Name));
  writeFile(Folder + "/grades.csv", toCSV(Class));
  writeFile(Folder + "/junit.xml", toJUnit(Class));
}

} // namespace cpu0::classroom
