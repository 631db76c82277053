//===-- Browser.cpp - Hands a page to the desktop -------------------------===//

#include "tools/common/Browser.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

void cpu0::openInBrowser(StringRef Page) {
  outs().flush();
  ErrorOr<std::string> Opener = sys::findProgramByName("xdg-open");
  if (!Opener) {
    WithColor::warning() << "opening a page needs xdg-open, from the package "
                            "xdg-utils; open it yourself\n";
    return;
  }
  SmallString<128> Path(Page);
  sys::fs::make_absolute(Path);
  sys::ExecuteNoWait(*Opener, {*Opener, Path}, std::nullopt);
}
