//===-- Page.cpp - The explorer's index.html ------------------------------===//
//
// The page holds its script, its style and one JSON document. Each function in
// that is compressed apart, and unpacked when it is first shown: the pictures
// of a large file are tens of megabytes.
//
//===----------------------------------------------------------------------===//

#include "dagview/Page.h"
#include "dagview/Names.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/Compression.h"
#include "llvm/Support/Parallel.h"

using namespace llvm;

namespace cpu0::dagview {

/// page/index.html with its script and style, from EmbedPage.cmake.
static const char Template[] =
#include "PageTemplate.inc"
    ;

static void writeDrawing(json::OStream &J, StringRef Key, const DotGraph &G,
                         const Layout &Pictures) {
  if (G.Dot.empty())
    return;
  StringRef Svg = Pictures.svgOf(G.Dot);
  J.attributeObject(Key, [&] {
    J.attribute("svg", Svg.substr(Svg.find("<svg")));
    J.attribute("size", G.Size);
  });
}

/// page/records.js reads this.
static void writeFunction(json::OStream &J, const RecordedFunction &F,
                          const Layout &Pictures) {
  J.attributeArray("records", [&] {
    for (const Record &R : F.Records)
      J.object([&] {
        J.attributeBegin(R.Kind);
        J.rawValue(R.Json);
        J.attributeEnd();
      });
  });
  J.attributeObject("graphs", [&] {
    for (const RecordedGraph &G : F.Graphs)
      J.attributeObject(G.Path, [&] {
        writeDrawing(J, "folded", G.Folded, Pictures);
        writeDrawing(J, "unfolded", G.Unfolded, Pictures);
      });
  });
  J.attributeArray("assembly", [&] {
    for (const AssemblyRow &Row : F.Assembly)
      J.object([&] {
        J.attribute("text", Row.Text);
        J.attribute("encoding", Row.Encoding);
        J.attribute("ids", json::Array(Row.Ids));
      });
  });
}

static json::Object packFunction(StringRef Folder, const RecordedFunction &F,
                                 const Layout &Pictures) {
  std::string Text;
  raw_string_ostream OS(Text);
  OS.SetBuffered(); // JSON is written a character at a time.
  json::OStream J(OS);
  J.object([&] { writeFunction(J, F, Pictures); });
  OS.flush();
  SmallVector<uint8_t> Packed;
  compression::zlib::compress(arrayRefFromStringRef(Text), Packed,
                              compression::zlib::BestSpeedCompression);
  return json::Object{{"folder", Folder},
                      {"name", F.Name},
                      {"file", F.File},
                      {"line", F.Line},
                      {"packed", encodeBase64(Packed)}};
}

static json::Object packRecording(const Recording &R, const Layout &Pictures) {
  json::Array Functions(std::vector<std::nullptr_t>(R.Functions.size()));
  parallelFor(0, Functions.size(), [&](size_t I) {
    const auto &[Folder, F] = R.Functions.begin()[I];
    Functions[I] = packFunction(Folder, F, Pictures);
  });
  return json::Object{{"label", printable(R.Label)},
                      {"functions", std::move(Functions)},
                      {"patterns", json::Object(R.Patterns)},
                      {"sources", json::Object(R.Sources)},
                      {"failure", R.Failure}};
}

std::string makePage(const Options &O, ArrayRef<Recording> Recordings,
                     const Layout &Pictures) {
  json::Array Runs;
  Runs.reserve(Recordings.size());
  for (const Recording &R : Recordings)
    Runs.push_back(packRecording(R, Pictures));
  json::Value Site = json::Object{{"input", printable(O.Input)},
                                  {"maxNodes", O.MaxNodes},
                                  {"unfold", O.Unfold},
                                  {"runs", std::move(Runs)}};
  std::string Data;
  raw_string_ostream OS(Data);
  OS.SetBuffered();
  (OS << Site).flush();

  auto [Before, After] = StringRef(Template).split("%DATA%");
  // With no '<' in it, no text can end the script element.
  return (Before + join(split(Data, '<'), "\\u003c") + After).str();
}

} // namespace cpu0::dagview
