//===-- Bundle.cpp - An autograder for Gradescope -------------------------===//

#include "classroom/grading/Bundle.h"
#include "classroom/Files.h"
#include "tools/common/Paths.h"
#include "tools/common/Tool.h"
#include "llvm/Support/FileSystem.h"
#include <archive.h>
#include <archive_entry.h>

using namespace llvm;

namespace cpu0::classroom {

static std::string toZip(const Project &Files) {
  std::string Bytes;
  archive *Zip = archive_write_new();
  auto Check = [&](la_ssize_t Status) {
    if (Status < ARCHIVE_WARN)
      fail(Twine("cannot make a zip file: ") + archive_error_string(Zip));
  };
  auto Append = [](archive *, void *To, const void *Data, size_t Size) {
    static_cast<std::string *>(To)->append(static_cast<const char *>(Data),
                                           Size);
    return la_ssize_t(Size);
  };
  Check(archive_write_set_format_zip(Zip));
  Check(archive_write_set_bytes_in_last_block(Zip, 1));
  Check(archive_write_open(Zip, &Bytes, nullptr, Append, nullptr));
  for (const auto &[Path, Text] : Files) {
    archive_entry *Member = archive_entry_new();
    archive_entry_set_pathname(Member, Path.c_str());
    archive_entry_set_size(Member, Text.size());
    archive_entry_set_mode(
        Member, AE_IFREG | (StringRef(Text).starts_with("#!") ? 0755 : 0644));
    Check(archive_write_header(Zip, Member));
    Check(archive_write_data(Zip, Text.data(), Text.size()));
    archive_entry_free(Member);
  }
  Check(archive_write_close(Zip));
  archive_write_free(Zip);
  return Bytes;
}

void writeBundle(const Exercise &E, StringRef Package, StringRef Path) {
  Project Files = {{"exercise/exercises.yaml", toYAML(E)},
                   {"exercise/name", E.Name + "\n"}};
  for (std::string Script : {"run_autograder", "setup.sh"})
    Files[Script] =
        readText(getSourcePath("classroom/grading/gradescope/" + Script));

  std::string Own = E.Folder + "/" + E.Name, Copy = "exercise/" + E.Name + "/";
  for (const Test &T : E.Tests)
    Files[Copy + T.File] = readText(E.findFile(T.File));
  if (sys::fs::exists(Own))
    for (const std::string &File : listFiles(Own))
      Files[Copy + File] = readText(Own + "/" + File);

  if (!Package.empty()) {
    Files["cpu0.deb"] = readFile(Package)->getBuffer();
    if (!StringRef(Files["cpu0.deb"]).starts_with("!<arch>\ndebian-binary"))
      fail("'" + Package + "' is no Debian package");
  }
  writeFile(Path, toZip(Files));
}

} // namespace cpu0::classroom
