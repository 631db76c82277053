//===-- Upload.cpp - Lists a folder or a zip file from a learner ----------===//

#include "classroom/grading/Upload.h"
#include "classroom/Files.h"
#include "classroom/Workspace.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <archive.h>
#include <archive_entry.h>

using namespace llvm;

namespace cpu0::classroom {
namespace {

constexpr uint64_t LargestSource = 1 << 20, LargestInnerZip = 256 << 20;
constexpr unsigned DeepestZip = 3, DeepestFolder = 40;

/// What a zip file may still unpack to. A few kilobytes can claim terabytes.
struct Allowance {
  uint64_t Bytes, Entries;
};
constexpr Allowance ForUpload = {1 << 30, 1000000},
                    ForInnerZip = {LargestInnerZip, 50000};

class Lister {
public:
  Lister(function_ref<bool(StringRef)> Wanted, StringRef Skipped)
      : Wanted(Wanted), Skipped(Skipped) {}

  void addFromDisk(const std::string &Whole, const std::string &Path);
  std::vector<Entry> Entries;

private:
  void addZip(StringRef Bytes, const std::string &Path, unsigned Depth,
              Allowance &Left);
  Error addMember(archive *Zip, archive_entry *Member, StringRef Folder,
                  unsigned Depth, Allowance &Left);
  void addProblem(StringRef Path, const Twine &Problem, bool IsFolder = false) {
    Entries.push_back({Path.str(), IsFolder, std::nullopt, Problem.str()});
  }

  function_ref<bool(StringRef)> Wanted;
  StringRef Skipped;
};

} // namespace

static std::string below(StringRef Folder, StringRef Name) {
  return Folder.empty() ? Name.str() : (Folder + "/" + Name).str();
}

static std::string tooLarge(uint64_t Limit) {
  return "it is larger than " + utostr(Limit >> 20) + " MiB";
}

static Error getProblem(archive *Zip) {
  const char *Text = archive_error_string(Zip);
  return createStringError(Twine("it is no zip file, or a damaged one") +
                           (Text ? Twine(" (") + Text + ")" : Twine()));
}

/// A member's header can lie about its size.
static Expected<std::string> unpack(archive *Zip, uint64_t Limit) {
  std::string Bytes;
  char Block[1 << 16];
  while (la_ssize_t Count = archive_read_data(Zip, Block, sizeof Block)) {
    if (Count < 0)
      return getProblem(Zip);
    if (Bytes.append(Block, Count).size() > Limit)
      return createStringError(tooLarge(Limit));
  }
  return Bytes;
}

Error Lister::addMember(archive *Zip, archive_entry *Member, StringRef Folder,
                        unsigned Depth, Allowance &Left) {
  if (Left.Entries-- == 0)
    return createStringError("it has too many files");
  const char *Spelt = archive_entry_pathname(Member);
  SmallString<128> Name(sys::path::convert_to_slash(
      makePrintable(Spelt ? Spelt : "?"), sys::path::Style::windows));
  sys::path::remove_dots(Name);
  StringRef Inside = StringRef(Name).trim('/');
  if (Inside.empty() || any_of(split(Inside, '/'), isGeneratedFolder))
    return Error::success();

  std::string Path = below(Folder, Inside);
  bool IsFolder = archive_entry_filetype(Member) == AE_IFDIR;
  if (IsFolder || !(isZip(Path) || Wanted(sys::path::filename(Path)))) {
    Entries.push_back({Path, IsFolder});
    return Error::success();
  }
  if (archive_entry_filetype(Member) != AE_IFREG) {
    addProblem(Path, "it is a link, not a file");
    return Error::success();
  }

  uint64_t Limit = isZip(Path) ? LargestInnerZip : LargestSource;
  Expected<std::string> Bytes = unpack(Zip, Limit);
  // In a class's export, each learner's zip file has an allowance of its own.
  bool IsLearnersOwn = isZip(Path) && Depth == 1;
  uint64_t Cost = IsLearnersOwn ? 0 : Bytes ? Bytes->size() : Limit;
  if (!Bytes)
    addProblem(Path, toString(Bytes.takeError()), isZip(Path));
  if (Cost > Left.Bytes)
    return createStringError("it unpacks to too much");
  Left.Bytes -= Cost;

  Allowance Own = ForInnerZip;
  if (Bytes && isZip(Path))
    addZip(*Bytes, Path, Depth + 1, IsLearnersOwn ? Own : Left);
  else if (Bytes)
    Entries.push_back({Path, false, cleanText(*Bytes)});
  return Error::success();
}

void Lister::addZip(StringRef Bytes, const std::string &Path, unsigned Depth,
                    Allowance &Left) {
  if (Depth > DeepestZip)
    return addProblem(Path, "it is inside too many other zip files", true);
  std::unique_ptr<archive, decltype(&archive_read_free)> Zip(archive_read_new(),
                                                             archive_read_free);
  auto AddMembers = [&]() -> Error {
    archive_read_support_format_zip_seekable(Zip.get());
    int Status =
        archive_read_open_memory(Zip.get(), Bytes.data(), Bytes.size());
    archive_entry *Member;
    while (Status >= ARCHIVE_WARN && (Status = archive_read_next_header(
                                          Zip.get(), &Member)) != ARCHIVE_EOF)
      if (Status >= ARCHIVE_WARN)
        if (Error Problem = addMember(Zip.get(), Member, Path, Depth, Left))
          return Problem;
    return Status == ARCHIVE_EOF ? Error::success() : getProblem(Zip.get());
  };
  size_t Before = Entries.size();
  Entries.push_back({Path, /*IsFolder=*/true});
  if (Error Problem = AddMembers()) {
    Entries.resize(Before);
    addProblem(Path, toString(std::move(Problem)), /*IsFolder=*/true);
  }
}

void Lister::addFromDisk(const std::string &Whole, const std::string &Path) {
  using sys::fs::file_type;
  // The upload itself is the instructor's choice, and may be a link.
  file_type Type = sys::fs::get_file_type(Whole, /*Follow=*/Path.empty());
  if (Type == file_type::directory_file) {
    if (sys::fs::equivalent(Whole, Skipped) || count(Path, '/') > DeepestFolder)
      return;
    Entries.push_back({Path, /*IsFolder=*/true});
    std::error_code Problem;
    for (sys::fs::directory_iterator Child(Whole, Problem, false), End;
         !Problem && Child != End; Child.increment(Problem))
      if (StringRef Name = sys::path::filename(Child->path());
          !isGeneratedFolder(Name))
        addFromDisk(Child->path(), below(Path, makePrintable(Name)));
    if (Problem)
      addProblem(Path, Problem.message(), /*IsFolder=*/true);
    return;
  }

  StringRef Name = sys::path::filename(Whole);
  std::string Shown = Path.empty() && !isZip(Name) ? makePrintable(Name) : Path;
  if (!isZip(Name) && !Wanted(Name))
    return Entries.push_back({Shown});
  if (Type != file_type::regular_file)
    return addProblem(Shown, "it is a link, not a file", isZip(Name));
  // A large file is mapped, so this reads none of it yet.
  auto Bytes = MemoryBuffer::getFile(Whole, /*IsText=*/false,
                                     /*RequiresNullTerminator=*/false);
  Allowance Left = Path.empty() ? ForUpload : ForInnerZip;
  if (!Bytes)
    addProblem(Shown, Bytes.getError().message(), isZip(Name));
  else if (isZip(Name))
    addZip((*Bytes)->getBuffer(), Path, Path.empty() ? 1 : 2, Left);
  else if ((*Bytes)->getBufferSize() > LargestSource)
    addProblem(Shown, tooLarge(LargestSource));
  else
    Entries.push_back({Shown, false, cleanText((*Bytes)->getBuffer())});
}

std::vector<Entry> listUpload(StringRef Path,
                              function_ref<bool(StringRef)> Wanted,
                              StringRef Skipped) {
  Lister L(Wanted, Skipped);
  L.addFromDisk(Path.str(), "");
  sort(L.Entries,
       [](const Entry &A, const Entry &B) { return A.Path < B.Path; });
  return std::move(L.Entries);
}

} // namespace cpu0::classroom
