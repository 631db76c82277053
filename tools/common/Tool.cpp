//===-- Tool.cpp - What every command does alike --------------------------===//

#include "tools/common/Tool.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

static StringRef ToolName;

void cpu0::initTool(StringRef Name) {
  ToolName = Name;
  install_fatal_error_handler(
      [](void *, const char *Reason, bool) { fail(Reason); });
}

void cpu0::parseOptions(ArrayRef<const char *> Arguments, StringRef Overview,
                        ArrayRef<const cl::OptionCategory *> Shown) {
  // Hidden rather than ReallyHidden: the parser suggests no ReallyHidden
  // option for a misspelt one, and --help-hidden would not list it.
  for (auto &[Name, Option] : cl::getRegisteredOptions())
    if (Option->getOptionHiddenFlag() == cl::NotHidden && Name != "help" &&
        Name != "version" &&
        none_of(Option->Categories, [&](const cl::OptionCategory *Category) {
          return is_contained(Shown, Category);
        }))
      Option->setHiddenFlag(cl::Hidden);
  cl::SetVersionPrinter([](raw_ostream &OS) {
    printVersion(OS);
    if (!TargetRegistry::targets().empty())
      TargetRegistry::printRegisteredTargetsForVersion(OS);
  });
  cl::ParseCommandLineOptions(Arguments.size(), Arguments.data(), Overview);
}

void cpu0::printVersion(raw_ostream &OS) {
  OS << ToolName << " " CPU0_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
}

void cpu0::fail(Error E) {
  outs().flush();
  handleAllErrors(std::move(E), [](const ErrorInfoBase &Info) {
    WithColor::error(errs(), ToolName) << Info.message() << '\n';
  });
  sys::RunInterruptHandlers();
  // No destructors: one that reports an error would come back here.
  std::_Exit(1);
}

void cpu0::fail(const Twine &Message) { fail(createStringError(Message)); }

std::unique_ptr<MemoryBuffer> cpu0::readFile(StringRef Path) {
  auto Buffer = MemoryBuffer::getFileOrSTDIN(Path);
  if (!Buffer)
    fail("cannot read '" + Path + "': " + Buffer.getError().message());
  return std::move(*Buffer);
}

void cpu0::writeFile(StringRef Path, StringRef Contents) {
  if (Error E = writeToOutput(Path, [&](raw_ostream &OS) {
        OS << Contents;
        OS.flush();
        return Error::success();
      }))
    fail("cannot write " + toString(std::move(E)));
}

cpu0::TemporaryFile::TemporaryFile(StringRef Extension) {
  SmallString<128> Name;
  if (std::error_code Problem =
          sys::fs::createTemporaryFile("cpu0", Extension, Name))
    fail("cannot make a temporary file: " + Problem.message());
  Path = std::string(Name);
  sys::RemoveFileOnSignal(Path);
}

cpu0::TemporaryFile::~TemporaryFile() {
  sys::fs::remove(Path);
  sys::DontRemoveFileOnSignal(Path);
}

std::string cpu0::suggest(StringRef Given, ArrayRef<StringRef> Choices) {
  auto Distance = [&](StringRef S) {
    return Given.edit_distance_insensitive(S);
  };
  // Of those equally near, the first that begins alike: 4.1 for 4.3.
  auto Rank = [&](StringRef S) {
    return std::pair(Distance(S), !S.starts_with(Given.take_front()));
  };
  const StringRef *Nearest = min_element(
      Choices, [&](StringRef A, StringRef B) { return Rank(A) < Rank(B); });
  if (Nearest == Choices.end() || Distance(*Nearest) > Given.size() / 2 + 1)
    return "";
  return ("; did you mean '" + *Nearest + "'?").str();
}

void cpu0::refuseMisspelling(StringRef Argument, ArrayRef<StringRef> Names) {
  StringRef Given = Argument.split('=').first;
  if (!Given.consume_front("--") || is_contained(Names, Given))
    return;
  for (StringRef Name : Names)
    if (Given.edit_distance_insensitive(Name) <= Name.size() / 4)
      fail("unknown option '--" + Given + "'; did you mean '--" + Name + "'?");
}

std::string cpu0::siblingTool(StringRef Name) {
  SmallString<128> Path(sys::fs::getMainExecutable(nullptr, &ToolName));
  sys::path::remove_filename(Path);
  sys::path::append(Path, Name);
  return std::string(Path);
}

int cpu0::runProgram(ArrayRef<std::string> Command) {
  outs().flush();
  std::string Problem;
  int Status = sys::ExecuteAndWait(Command[0], to_vector_of<StringRef>(Command),
                                   std::nullopt, {}, 0, 0, &Problem);
  if (Status < 0)
    fail("'" + Command[0] + "' failed: " + Problem);
  return Status;
}
