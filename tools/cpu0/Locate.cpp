//===-- Locate.cpp - cpu0 book and cpu0 where -----------------------------===//

#include "tools/cpu0/Locate.h"
#include "tools/common/Browser.h"
#include "tools/common/Paths.h"
#include "tools/common/Tool.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace cpu0;

static constexpr StringLiteral BookHelp = R"help(USAGE: cpu0 book [--no-open]

Prints the path of the book's first page, and opens it in a browser. In a
checkout, ./cpu0 book first brings the book up to date.

  --no-open   Only print the path

  Example: firefox "$(cpu0 book --no-open)"
)help";

static constexpr StringLiteral WhereHelp =
    R"help(USAGE: cpu0 where source|toolchain-file

  source           The folder with backend/, chapters/ and lbdex/
  toolchain-file   The file with which CMake cross-compiles for Cpu0

  Example: cpu0 run "$(cpu0 where source)/lbdex/input/hello.c"
)help";

/// Returns the one argument, if there is any, which must be among \p Choices.
static StringRef takeChoice(ArrayRef<std::string> Arguments,
                            ArrayRef<StringRef> Choices, StringRef Help) {
  if (is_contained(Arguments, "--help") || is_contained(Arguments, "-h")) {
    outs() << Help;
    std::exit(0);
  }
  for (const std::string &Argument : Arguments)
    if (!is_contained(Choices, Argument))
      fail("unknown argument '" + Argument + "'" + suggest(Argument, Choices));
  if (Arguments.size() > 1)
    fail("too many arguments\n" + Help.split('\n').first);
  return Arguments.empty() ? StringRef() : Arguments[0];
}

int cpu0::runBookCommand(ArrayRef<std::string> Arguments) {
  bool Opens = takeChoice(Arguments, {"--no-open"}, BookHelp).empty();
  std::string Page = getToolchainPath("book/index.html");
  if (!sys::fs::exists(Page))
    fail("there is no '" + Page +
         "': in a checkout, ./cpu0 book builds the book, and ./cpu0 install "
         "installs it");
  outs() << Page << '\n';
  if (Opens)
    openInBrowser(Page);
  return 0;
}

int cpu0::runWhereCommand(ArrayRef<std::string> Arguments) {
  StringRef Part =
      takeChoice(Arguments, {"source", "toolchain-file"}, WhereHelp);
  if (Part.empty())
    fail("name a part\n" + WhereHelp.split('\n').first);
  outs() << getToolchainPath(Part == "source" ? "source" : "toolchain.cmake")
         << '\n';
  return 0;
}
