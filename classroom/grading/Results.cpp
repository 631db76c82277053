//===-- Results.cpp - A grade as Gradescope's results.json ----------------===//
//
// What Gradescope has no field for goes in its `extra_data`.
//
//===----------------------------------------------------------------------===//

#include "classroom/Files.h"
#include "classroom/grading/Grade.h"
#include "tools/common/Tool.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace cpu0::classroom {

constexpr int CurrentFormat = 1;

static json::Value toJSON(const TestGrade &T) {
  return json::Object{
      {"name", T.Name},
      {"score", T.Score},
      {"max_score", T.MostScore},
      {"status", T.HasPassed ? "passed" : "failed"},
      {"output", T.Message},
      {"output_format", "text"},
      {"visibility", T.IsFurther ? "after_published" : "visible"},
      {"extra_data", json::Object{{"instructions", T.Instructions}}}};
}

std::string toResults(const Grade &G) {
  return formatv("{0:2}\n",
                 json::Value(json::Object{
                     {"score", G.total(&TestGrade::Score)},
                     {"output", G.Message},
                     {"output_format", "text"},
                     {"tests", json::Array(G.Tests)},
                     {"extra_data", json::Object{
                                        {"format", CurrentFormat},
                                        {"name", G.Name},
                                        {"id", G.Id},
                                        {"status", G.Status},
                                        {"fingerprint", G.Fingerprint},
                                    }}}));
}

static bool fromJSON(const json::Value &Value, TestGrade &T, json::Path P) {
  std::string Status, Visibility;
  std::map<std::string, uint64_t> Extra;
  json::ObjectMapper Fields(Value, P);
  bool IsWhole =
      Fields && Fields.map("name", T.Name) && Fields.map("score", T.Score) &&
      Fields.map("max_score", T.MostScore) && Fields.map("status", Status) &&
      Fields.map("output", T.Message) && Fields.map("visibility", Visibility) &&
      Fields.map("extra_data", Extra);
  T.HasPassed = Status == "passed";
  T.IsFurther = Visibility != "visible";
  T.Instructions = Extra["instructions"];
  return IsWhole;
}

static bool fromJSON(const json::Value &Value, Grade &G, json::Path P) {
  json::ObjectMapper Fields(Value, P);
  const json::Value *More =
      Fields ? Value.getAsObject()->get("extra_data") : nullptr;
  json::ObjectMapper Extra(More ? *More : Value, P);
  int Format;
  if (!Extra || !Extra.map("format", Format))
    return false;
  if (Format != CurrentFormat) {
    P.report("its format needs a newer toolchain");
    return false;
  }
  return Fields.map("output", G.Message) && Fields.map("tests", G.Tests) &&
         Extra.map("name", G.Name) && Extra.map("id", G.Id) &&
         Extra.map("status", G.Status) &&
         Extra.map("fingerprint", G.Fingerprint);
}

std::optional<Grade> readResults(StringRef Path) {
  if (!sys::fs::exists(Path))
    return std::nullopt;
  Expected<Grade> G = json::parse<Grade>(readText(Path));
  if (!G)
    fail("cannot use '" + Path + "' (delete it to grade that submission " +
         "again): " + toString(G.takeError()));
  return std::move(*G);
}

} // namespace cpu0::classroom
