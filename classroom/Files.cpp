//===-- Files.cpp - Folders of text files ---------------------------------===//

#include "classroom/Files.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cpu0::classroom {

std::string cleanText(StringRef Bytes) {
  std::string Text;
  ArrayRef<char> Array(Bytes.data(), Bytes.size());
  if (!hasUTF16ByteOrderMark(Array) || !convertUTF16ToUTF8String(Array, Text)) {
    Bytes.consume_front("\xef\xbb\xbf");
    Text = Bytes.str();
  }
  Text = join(split(Text, "\r\n"), "\n");
  replace(Text, '\r', '\n');
  return Text;
}

std::string readText(const Twine &Path) {
  return cleanText(readFile(Path.str())->getBuffer());
}

std::string makePrintable(StringRef Text) {
  std::string Result = json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
  for (char &C : Result)
    if ((uint8_t(C) < ' ' && C != '\n' && C != '\t') || C == 0x7f)
      C = '?';
  return Result;
}

std::vector<std::string> listFiles(StringRef Folder,
                                   function_ref<bool(StringRef)> Skip) {
  std::vector<std::string> Paths;
  std::error_code Problem;
  for (sys::fs::recursive_directory_iterator
           Entry(Folder, Problem, /*follow_symlinks=*/false),
       End;
       !Problem && Entry != End; Entry.increment(Problem)) {
    StringRef Path = StringRef(Entry->path()).substr(Folder.size()).ltrim('/');
    sys::fs::file_type Type =
        sys::fs::get_file_type(Entry->path(), /*Follow=*/false);
    if (Type == sys::fs::file_type::regular_file)
      Paths.push_back(Path.str());
    else if (Type != sys::fs::file_type::directory_file || (Skip && Skip(Path)))
      Entry.no_push();
  }
  if (Problem)
    fail("cannot read all of '" + Folder + "': " + Problem.message());
  sort(Paths);
  return Paths;
}

void updateFiles(const Project &Files, StringRef Folder) {
  for (const auto &[Name, Text] : Files) {
    std::string Path = (Folder + "/" + Name).str();
    if (sys::fs::exists(Path) && readFile(Path)->getBuffer() == Text)
      continue;
    makeFolder(sys::path::parent_path(Path));
    writeFile(Path, Text);
  }
}

void makeFolder(const Twine &Path) {
  if (std::error_code Problem = sys::fs::create_directories(
          Path, /*IgnoreExisting=*/true, sys::fs::all_all))
    fail("cannot make the folder '" + Path + "': " + Problem.message());
}

std::string makeAbsolute(StringRef Path) {
  SmallString<128> Whole;
  if (std::error_code Problem = sys::fs::real_path(Path, Whole))
    fail("cannot find '" + Path + "': " + Problem.message());
  return std::string(Whole);
}

TemporaryFolder::TemporaryFolder(const Twine &Prefix) {
  SmallString<128> Name;
  if (std::error_code Problem = sys::fs::createUniqueDirectory(Prefix, Name))
    fail("cannot make a temporary folder: " + Problem.message());
  Path = std::string(Name);
  sys::fs::setPermissions(Path, sys::fs::owner_all);
}

TemporaryFolder::~TemporaryFolder() { sys::fs::remove_directories(Path); }

} // namespace cpu0::classroom
