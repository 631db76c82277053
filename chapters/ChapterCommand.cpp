//===-- ChapterCommand.cpp - cpu0 chapter ---------------------------------===//

#include "chapters/ChapterCommand.h"
#include "chapters/Export.h"
#include "tools/common/Paths.h"
#include "tools/common/Tool.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Regex.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace cpu0;

static constexpr StringLiteral Help = R"(USAGE: cpu0 chapter list
       cpu0 chapter show N
       cpu0 chapter diff N
       cpu0 chapter export N DIR [--name NAME]

  list     The chapters, in order
  show     A chapter's goal, files and examples
  diff     What it adds, as a patch for the export of the chapter before
  export   The backend as of that chapter, as a project to read, edit and build.
           With --name, the target is renamed, to start a port to another CPU

  Example: cpu0 chapter export 4.1 mine && cpu0 run --backend mine FILE.c
)";

static const Chapter *getPrevious(const Chapter &C) {
  return &C == getChapters().begin() ? nullptr : &C - 1;
}

static void list() {
  for (const Chapter &C : getChapters())
    outs() << left_justify(C.Number, 7) << C.Title << '\n';
}

static void show(const Chapter &C) {
  outs() << "Chapter " << C.Number << ": " << C.Title << "\n\n"
         << StringRef(C.Goal).rtrim() << '\n';

  Project After = getBackendAt(C), Before;
  if (const Chapter *Previous = getPrevious(C))
    Before = getBackendAt(*Previous);
  int64_t Total = 0;
  auto Describe = [&](StringRef Heading, ArrayRef<std::string> Files) {
    if (!Files.empty())
      outs() << '\n' << Heading << '\n';
    for (const std::string &File : Files) {
      std::string Path = "backend/" + File;
      int64_t Added = count(After[Path], '\n') - count(Before[Path], '\n');
      outs() << format("  %+4d  ", int(Added)) << Path << '\n';
      Total += Added;
    }
  };
  Describe("New files:", C.Files);
  Describe("Regions in earlier files:", C.Regions);
  outs() << "\nThe backend grows by " << Total << " lines.\n";

  if (!C.Examples.empty())
    outs() << "\nExamples:\n";
  for (const Example &E : C.Examples)
    outs() << "  " << E.File << (E.Options.empty() ? "" : " with ") << E.Options
           << '\n';
  outs() << "\nTo see what it adds, run this, and again with the chapter "
            "before:\n  "
         << C.Shows << '\n';
}

static void diff(const Chapter &C) {
  Project After = getProjectAt(C), Before;
  if (const Chapter *Previous = getPrevious(C))
    Before = getProjectAt(*Previous);
  printPatch(Before, After);
}

static void exportTo(const Chapter &C, StringRef Folder, StringRef Name) {
  // It begins class names, and in lower case names a namespace and a triple.
  if (!Regex("^[A-Z][A-Za-z0-9]*[a-z0-9][A-Za-z0-9]*$").match(Name) ||
      Name.ends_with_insensitive("el"))
    fail("'" + Name +
         "' cannot name a target: use letters and digits, as in Foo or Risc16, "
         "and do "
         "not end in \"el\", which means little endian");
  if (Triple(Name.lower()).getArch() != Triple::UnknownArch ||
      Name.equals_insensitive("llvm"))
    fail("LLVM already has something called '" + Name +
         "': choose another name");
  writeProject(getProjectAt(C, Name), Folder);
  outs() << "Chapter " << C.Number << " is in '" << Folder
         << "'. Its README.md says what to do next.\n";
}

int cpu0::runChapterCommand(ArrayRef<std::string> Arguments) {
  std::optional<StringRef> Name;
  SmallVector<StringRef> Words;
  while (!Arguments.empty()) {
    StringRef Argument = Arguments.consume_front();
    if (Argument == "--help" || Argument == "-h") {
      outs() << Help;
      return 0;
    }
    if (Argument == "--name" && !Arguments.empty())
      Name = Arguments.consume_front();
    else if (Argument.consume_front("--name="))
      Name = Argument;
    else if (Argument.starts_with("-"))
      fail(Argument == "--name" ? "'--name' needs a value"
                                : "unknown option '" + Argument + "'" +
                                      suggest(Argument, {"--name", "--help"}));
    else
      Words.push_back(Argument);
  }

  StringRef Actions[] = {"list", "show", "diff", "export"};
  StringRef Action = Words.empty() ? "" : Words[0];
  if (Action == "list" && Words.size() == 1 && !Name)
    list();
  else if (Action == "show" && Words.size() == 2 && !Name)
    show(getChapter(Words[1]));
  else if (Action == "diff" && Words.size() == 2 && !Name)
    diff(getChapter(Words[1]));
  else if (Action == "export" && Words.size() == 3 && !Words[2].empty())
    exportTo(getChapter(Words[1]), Words[2], Name.value_or("Cpu0"));
  else if (!Action.empty() && !is_contained(Actions, Action))
    fail("unknown action '" + Action + "'" + suggest(Action, Actions));
  else
    fail("expected one of these:\n" + Help.split("\n\n").first);
  return 0;
}
