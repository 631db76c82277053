//===-- Capture.cpp - The capture's options and its output ----------------===//

#include "dagview/capture/Capture.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

static cl::opt<std::string>
    CaptureFile("dag-capture", cl::Hidden, cl::value_desc("file"),
                cl::desc("Record every step of code generation"));
static cl::opt<std::string>
    OnlyFunction("dag-function", cl::Hidden, cl::value_desc("name"),
                 cl::desc("Record or view only this function"));
static cl::opt<unsigned>
    FirstLine("dag-first-line", cl::Hidden,
              cl::desc("Draw only nodes from this source line on"));
static cl::opt<unsigned>
    LastLine("dag-last-line", cl::Hidden,
             cl::desc("Draw only nodes up to this source line"));
static cl::opt<bool> MarkAssembly(
    "dag-mark-assembly", cl::Hidden,
    cl::desc("Name each recorded instruction in a comment in the assembly"));
static cl::opt<std::string>
    ViewFolder("dag-folder", cl::Hidden, cl::init("dag"),
               cl::value_desc("folder"),
               cl::desc("Where the -view-*-dags options write"));

// LLVM has options of these names only when it is built with assertions.
static cl::opt<bool> ViewCombine1("view-dag-combine1-dags",
                                  cl::desc("Draw DAGs as first built"));
static cl::opt<bool>
    ViewLegalizeTypes("view-legalize-types-dags",
                      cl::desc("Draw DAGs before types are legalised"));
static cl::opt<bool>
    ViewCombineTypes("view-dag-combine-lt-dags",
                     cl::desc("Draw DAGs whose types have been legalised"));
static cl::opt<bool>
    ViewLegalize("view-legalize-dags",
                 cl::desc("Draw DAGs before operations are legalised"));
static cl::opt<bool>
    ViewCombine2("view-dag-combine2-dags",
                 cl::desc("Draw DAGs before the last combine"));
static cl::opt<bool> ViewSelect("view-isel-dags",
                                cl::desc("Draw DAGs before selection"));
static cl::opt<bool> ViewSchedule("view-sched-dags",
                                  cl::desc("Draw DAGs before scheduling"));
static cl::opt<bool> ViewUnits("view-sunit-dags",
                               cl::desc("Draw the scheduler's graphs"));

namespace cpu0::dagview {

bool isCaptureOn() {
  return !CaptureFile.empty() || ViewCombine1 || ViewLegalizeTypes ||
         ViewCombineTypes || ViewLegalize || ViewCombine2 || ViewSelect ||
         ViewSchedule || ViewUnits;
}

bool isFunctionWanted(StringRef Name) {
  if (OnlyFunction.empty() || Name == OnlyFunction)
    return true;
  // In C++, "ns::f" stands for all its overloads and instances.
  std::string Demangled = demangle(Name);
  ItaniumPartialDemangler Parts;
  std::string Mangled = Name.str();
  if (Parts.partialDemangle(Mangled.c_str()) || !Parts.isFunction())
    return false;
  std::unique_ptr<char, decltype(&free)> Qualified(
      Parts.getFunctionName(nullptr, nullptr), free);
  std::unique_ptr<char, decltype(&free)> Base(
      Parts.getFunctionBaseName(nullptr, nullptr), free);
  return is_contained<StringRef>({Demangled, Qualified.get(), Base.get()},
                                 StringRef(OnlyFunction));
}

bool shouldMarkAssembly() { return MarkAssembly; }

DrawingStyle drawingStyle() { return {true, FirstLine, LastLine, {}}; }

[[noreturn]] static void failToWrite(const Twine &Path, std::error_code Error) {
  reportFatalUsageError("cannot write '" + Path + "': " + Error.message());
}

std::string toJson(JsonBody Body) {
  std::string Text;
  raw_string_ostream OS(Text);
  json::OStream J(OS);
  J.object([&] { Body(J); });
  return Text;
}

void writeRecord(StringRef Kind, StringRef Function, JsonBody Body) {
  if (CaptureFile.empty())
    return;
  static std::error_code Error;
  static raw_fd_ostream File(CaptureFile, Error);
  if (!Error) {
    File << Kind << ' ' << Function << ' ';
    json::OStream J(File);
    J.object([&] { Body(J); });
    (File << '\n').flush();
    Error = File.error();
  }
  if (Error)
    failToWrite(CaptureFile, Error);
}

bool isViewWanted(std::optional<Step> Next) {
  if (!Next)
    return ViewUnits;
  switch (*Next) {
  case Step::Combine1:
    return ViewCombine1;
  case Step::LegalizeTypes:
    return ViewLegalizeTypes;
  case Step::CombineTypes:
  case Step::CombineVectors:
    return ViewCombineTypes;
  case Step::Legalize:
    return ViewLegalize;
  case Step::Combine2:
    return ViewCombine2;
  case Step::Select:
    return ViewSelect;
  case Step::Schedule:
    return ViewSchedule;
  default:
    return false;
  }
}

void writeView(const Twine &Name, const Drawing &D) {
  std::string Path = (ViewFolder + "/" + Name + ".dot").str();
  StringRef Folder = sys::path::parent_path(Path);
  if (std::error_code Error = sys::fs::create_directories(Folder))
    failToWrite(Folder, Error);
  if (Error E = writeToOutput(Path, [&](raw_ostream &OS) {
        (OS << D.Dot).flush();
        return Error::success();
      }))
    failToWrite(Path, errorToErrorCode(std::move(E)));
  errs() << "wrote " << Path << '\n';
}

} // namespace cpu0::dagview
