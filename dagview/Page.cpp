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

/// Writes \p V, with each graph's picture in place of its DOT source.
static void writeWithPictures(json::OStream &J, const json::Value &V,
                              const Layout &Pictures);

static void writeWithPictures(json::OStream &J, const json::Object &O,
                              const Layout &Pictures) {
  SmallVector<StringRef> Keys(make_first_range(O));
  sort(Keys);
  J.objectBegin();
  for (StringRef Key : Keys) {
    if (Key == "dot") {
      StringRef Svg = Pictures.svgOf(stringAt(O, Key));
      J.attribute("svg", Svg.substr(Svg.find("<svg")));
      continue;
    }
    J.attributeBegin(Key);
    writeWithPictures(J, *O.get(Key), Pictures);
    J.attributeEnd();
  }
  J.objectEnd();
}

static void writeWithPictures(json::OStream &J, const json::Value &V,
                              const Layout &Pictures) {
  if (const json::Object *O = V.getAsObject())
    return writeWithPictures(J, *O, Pictures);
  const json::Array *Items = V.getAsArray();
  if (!Items)
    return J.value(V);
  J.array([&] {
    for (const json::Value &Item : *Items)
      writeWithPictures(J, Item, Pictures);
  });
}

static json::Object packFunction(const json::Object &Function,
                                 const Layout &Pictures) {
  std::string Text;
  raw_string_ostream OS(Text);
  json::OStream J(OS);
  writeWithPictures(J, Function, Pictures);
  SmallVector<uint8_t> Packed;
  compression::zlib::compress(arrayRefFromStringRef(Text), Packed,
                              compression::zlib::BestSpeedCompression);
  return json::Object{{"folder", stringAt(Function, "function")},
                      {"name", stringAt(Function, "name")},
                      {"file", stringAt(Function, "file")},
                      {"line", Function.getInteger("line").value_or(0)},
                      {"packed", encodeBase64(Packed)}};
}

static json::Object packRecording(const Recording &R, const Layout &Pictures) {
  json::Array Functions(std::vector<std::nullptr_t>(R.Functions.size()));
  parallelFor(0, Functions.size(), [&](size_t I) {
    Functions[I] = packFunction(R.Functions.begin()[I].second, Pictures);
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
  for (const Recording &R : Recordings)
    Runs.push_back(packRecording(R, Pictures));
  json::Value Site = json::Object{{"input", printable(O.Input)},
                                  {"maxNodes", O.MaxNodes},
                                  {"unfold", O.Unfold},
                                  {"runs", std::move(Runs)}};
  std::string Data;
  raw_string_ostream(Data) << Site;

  auto [Before, After] = StringRef(Template).split("%DATA%");
  // With no '<' in it, no text can end the script element.
  return (Before + join(split(Data, '<'), "\\u003c") + After).str();
}

} // namespace cpu0::dagview
