//===-- Submissions.cpp - Who handed in what ------------------------------===//

#include "classroom/grading/Submissions.h"
#include "classroom/Files.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cpu0::classroom {
namespace {

/// How a platform names what is at the top of a class's export. The numbers are
/// those of the groups in the expression.
struct Platform {
  Regex Pattern;
  unsigned Name, Id, Rest;
};

/// A learner, and what the platform has left of a file's or folder's own name.
struct Owner {
  std::string Name, Id, Rest;
};

} // namespace

static std::optional<Owner> findOwner(StringRef Top) {
  static const Platform Platforms[] = {
      // Moodle: Ada King_1815_assignsubmission_file_
      {Regex("^(.+)_([0-9]+)_assignsubmission_[a-z]+_?(.*)$"), 1, 2, 3},
      // Blackboard: Lab 1_aking_attempt_2027-01-02-10-30-00_Cpu0Frame.cpp
      {Regex("^.+_([^_]+)_attempt_[0-9-]{19}_?(.*)$"), 1, 1, 2},
      // Canvas: kingada_LATE_1815_20417_Cpu0Frame.cpp
      {Regex("^([^_]+)_(LATE_|late_)?([0-9]+)_[0-9]+_(.+)$"), 1, 3, 4},
      // Gradescope: submission_20417
      {Regex("^(submission_([0-9]+))()$"), 1, 2, 3},
  };
  SmallVector<StringRef> Groups;
  for (const Platform &P : Platforms)
    if (P.Pattern.match(Top, &Groups))
      return Owner{Groups[P.Name].str(), Groups[P.Id].str(),
                   Groups[P.Rest].str()};
  return std::nullopt;
}

static StringRef getTop(const Entry &E) {
  return StringRef(E.Path).split('/').first;
}

static bool isInFolder(const Entry &E) {
  return E.IsFolder || StringRef(E.Path).contains('/');
}

static std::string nameAfter(StringRef File) {
  return makePrintable(isZip(File) ? File.drop_back(4) : File);
}

/// Browsers and platforms number the copies of a file: X (1).cpp, X-2.cpp.
static std::string normalize(StringRef Path) {
  static const Regex CopyNumber("( ?\\([0-9]+\\)|-[0-9]+)(\\.[^./]+)$");
  return StringRef(CopyNumber.sub("\\2", Path)).lower();
}

/// How many names two paths have in common, counting from their ends.
static int countCommonEnd(StringRef A, StringRef B) {
  using namespace sys::path;
  return std::distance(
      rbegin(A), std::mismatch(rbegin(A), rend(A), rbegin(B), rend(B)).first);
}

SubmissionFinder::SubmissionFinder(const Exercise &E, const Project &Starter,
                                   StringRef Skipped)
    : E(E), Skipped(Skipped) {
  for (const std::string &Path : make_first_range(Starter))
    if (matchesAny(E.Editable, Path))
      Paths.push_back(Path);
}

std::vector<Entry> SubmissionFinder::list(StringRef Upload) const {
  auto IsWanted = [&](StringRef Name) {
    return any_of(E.Editable, [&](StringRef Pattern) {
      StringRef Ending = sys::path::filename(Pattern);
      return StringRef(normalize(Name))
          .ends_with(normalize(Ending.substr(Ending.rfind('*') + 1)));
    });
  };
  return listUpload(Upload, IsWanted, Skipped);
}

/// Whether one of the editable files is where one learner would put it.
bool SubmissionFinder::isInPlace(StringRef Path) const {
  std::string Given = normalize(Path);
  return any_of(Paths, [&](StringRef Ours) {
    return Given == normalize(Ours) ||
           Given == normalize(sys::path::filename(Ours));
  });
}

/// The entries that are most like \p Path: first by the end of their paths, and
/// then by being nearest to the top.
static SmallVector<const Entry *> findNearest(StringRef Path,
                                              ArrayRef<Entry> Entries,
                                              ArrayRef<std::string> Normal) {
  SmallVector<const Entry *> Nearest;
  std::string Wanted = normalize(Path);
  std::pair<int, int> Best = {1, INT_MIN};
  for (auto [Candidate, Spelling] : zip_equal(Entries, Normal)) {
    std::pair<int, int> Rank = {countCommonEnd(Spelling, Wanted),
                                -count(Spelling, '/')};
    if (Candidate.IsFolder || Rank < Best)
      continue;
    if (std::exchange(Best, Rank) != Rank)
      Nearest.clear();
    Nearest.push_back(&Candidate);
  }
  return Nearest;
}

/// The place in a workspace of a file that only a pattern lets learners add.
static StringRef findNewPlace(ArrayRef<std::string> Editable, StringRef Path) {
  static const Regex Plain("^([[:alnum:]_-]+/)*[[:alnum:]_-]+\\.[[:alnum:]]+$");
  while (!Path.empty() && !matchesAny(Editable, Path))
    Path = Path.split('/').second;
  return Plain.match(Path) ? Path : "";
}

Submission SubmissionFinder::collect(std::string Name, std::string Id,
                                     ArrayRef<Entry> Entries) const {
  Submission S{std::move(Name), std::move(Id)};
  auto Refuse = [&](StringRef Status, const Twine &Problem) {
    return Submission{S.Name, S.Id, {}, Status.str(), Problem.str()};
  };
  auto RefuseUnread = [&](const Entry &Bad) {
    return Refuse("unreadable", "Cannot read '" +
                                    (Bad.Path.empty() ? S.Name : Bad.Path) +
                                    "': " + Bad.Problem + ".");
  };

  auto Normal =
      map_to_vector(Entries, [](const Entry &X) { return normalize(X.Path); });
  SmallPtrSet<const Entry *, 8> Taken;
  for (const std::string &Path : Paths)
    for (const Entry *Found : findNearest(Path, Entries, Normal)) {
      if (!Found->Contents)
        return RefuseUnread(*Found);
      if (S.Files.try_emplace(Path, *Found->Contents).first->second !=
          *Found->Contents)
        return Refuse("ambiguous",
                      "There are several different files that could be " +
                          Path + ", such as '" + Found->Path +
                          "'. Hand in just one.");
      Taken.insert(Found);
    }
  for (const Entry &Other : Entries)
    if (Other.Contents && !Taken.contains(&Other))
      if (StringRef Place = findNewPlace(E.Editable, Other.Path);
          !Place.empty())
        S.Files.try_emplace(Place.str(), *Other.Contents);

  if (any_of(make_second_range(S.Files),
             [](StringRef Text) { return !Text.trim().empty(); }))
    return S;
  for (const Entry &Bad : Entries)
    if (!Bad.Problem.empty())
      return RefuseUnread(Bad);
  std::string Why = S.Files.empty() ? " is missing." : " is blank.";
  if (const auto *Other = find_if_not(Entries, std::mem_fn(&Entry::IsFolder));
      S.Files.empty() && Other != Entries.end())
    Why += " There are only other files, such as '" + Other->Path + "'.";
  return Refuse("empty",
                "There is nothing to grade: " + join(E.Editable, ", ") + Why);
}

Submission SubmissionFinder::findOne(StringRef Upload) const {
  return collect(nameAfter(sys::path::filename(makeAbsolute(Upload))), "",
                 list(Upload));
}

std::vector<Submission>
SubmissionFinder::find(StringRef Upload, bool MayBeFolderOfFolders) const {
  std::string Name = nameAfter(sys::path::filename(makeAbsolute(Upload)));
  std::vector<Entry> All = list(Upload), Entries = All;
  auto Some = [&](auto Holds) { return any_of(Entries, Holds); };
  auto IsInPlace = [&](const Entry &X) { return isInPlace(X.Path); };
  auto HasOwner = [](const Entry &X) { return !!findOwner(getTop(X)); };

  // Go down through any folders that only wrap the rest.
  for (;;) {
    erase_if(Entries, [](const Entry &X) { return X.Path.empty(); });
    if (Entries.empty() || Some(IsInPlace))
      return {collect(Name, "", All)};
    if (Some(HasOwner) || !all_equal(map_range(Entries, getTop)))
      break;
    for (Entry &X : Entries)
      X.Path = StringRef(X.Path).split('/').second.str();
  }

  bool IsExport = Some(HasOwner);
  std::map<std::pair<std::string, std::string>, std::vector<Entry>> ByLearner;
  for (Entry &X : Entries) {
    StringRef Top = getTop(X);
    if (std::optional<Owner> Who = findOwner(Top)) {
      X.Path =
          StringRef(Who->Rest + X.Path.substr(Top.size())).ltrim('/').str();
      ByLearner[{Who->Name, Who->Id}].push_back(std::move(X));
    } else if (isInFolder(X)) {
      ByLearner[{nameAfter(Top), ""}].push_back(X);
    }
  }
  if (!IsExport && (!MayBeFolderOfFolders || ByLearner.size() < 2))
    return {collect(Name, "", All)};

  std::vector<Submission> Class;
  for (const auto &[Who, Theirs] : ByLearner)
    Class.push_back(collect(Who.first, Who.second, Theirs));
  return Class;
}

} // namespace cpu0::classroom
