//===-- Recording.cpp - One compilation, as captured ----------------------===//

#include "dagview/Recording.h"
#include "dagview/Names.h"
#include "dagview/PatternChapter.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MD5.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace cpu0::dagview {

json::Object Record::parse() const {
  json::Value Parsed = orFail(json::parse(Json));
  return std::move(*Parsed.getAsObject());
}

static DotGraph dotGraphAt(const json::Object &Graph, StringRef Key) {
  const json::Object *Drawing = Graph.getObject(Key);
  if (!Drawing)
    return {};
  return {stringAt(*Drawing, "dot").str(),
          unsigned(numberAt(*Drawing, "size"))};
}

static void addToFunction(RecordedFunction &F, Record R) {
  if (R.Kind == "graph") {
    json::Object Graph = R.parse();
    F.Graphs.push_back({stringAt(Graph, "path").str(),
                        dotGraphAt(Graph, "folded"),
                        dotGraphAt(Graph, "unfolded")});
    return;
  }
  if (R.Kind == "function") {
    json::Object Heading = R.parse();
    F.Name = stringAt(Heading, "name");
    F.File = stringAt(Heading, "file");
    F.Checksum = stringAt(Heading, "checksum");
    F.Line = numberAt(Heading, "line");
  }
  F.Records.push_back(R);
}

void Recording::addRecords(std::unique_ptr<MemoryBuffer> Lines) {
  Captured = std::move(Lines);
  // What follows the last newline is a record that was cut short.
  for (StringRef Rest = Captured->getBuffer(); Rest.contains('\n');) {
    StringRef Line, Folder;
    Record R;
    std::tie(Line, Rest) = Rest.split('\n');
    std::tie(R.Kind, Line) = Line.split(' ');
    std::tie(Folder, R.Json) = Line.split(' ');
    if (R.Kind == "skipped") {
      Skipped.push_back(stringAt(R.parse(), "name").str());
    } else if (R.Kind == "pattern") {
      json::Object Pattern = R.parse();
      std::string Index = itostr(numberAt(Pattern, "index"));
      StringRef Chapter = chapterOfPattern(stringAt(Pattern, "file"),
                                           stringAt(Pattern, "definition"));
      if (!Chapter.empty())
        Pattern["chapter"] = Chapter;
      Patterns[Index] = std::move(Pattern);
    } else {
      addToFunction(Functions[Folder], R);
    }
  }
}

/// Turns "0x3b,0b1101AAAA,A" into "3b d? ??": a fixup will fill those in.
static std::string formatEncoding(StringRef Encoding) {
  SmallVector<std::string> Bytes;
  for (StringRef Byte : split(Encoding, ',')) {
    std::string &Digits = Bytes.emplace_back();
    if (Byte.consume_front("0x")) {
      Digits = printable(Byte.take_front(2));
    } else if (Byte.consume_front("0b")) {
      for (StringRef Bits : {Byte.take_front(4), Byte.substr(4)}) {
        unsigned Value;
        Digits += to_integer(Bits, Value, 2) ? hexdigit(Value, true) : '?';
      }
    } else if (!Byte.empty()) {
      Digits = "??";
    }
  }
  return join(Bytes, " ");
}

static bool isForLineTable(StringRef Code) {
  StringRef Word = Code.take_until(isSpace);
  if (Word.consume_back(":") &&
      (Word.consume_front("$") || Word.consume_front(".L")))
    return is_contained({"tmp", "func_begin", "func_end"},
                        Word.rtrim("0123456789"));
  return is_contained({".loc", ".file", ".cfi_sections"}, Word);
}

/// Adds the lines that \p Ids, an instruction or a bundle, were printed as.
static void addRows(std::vector<AssemblyRow> &Rows, ArrayRef<StringRef> Lines,
                    ArrayRef<unsigned> Ids) {
  SmallVector<size_t> Instructions;
  for (StringRef Line : Lines) {
    StringRef Code = Line.starts_with("# %bb") ? Line.split(':').first
                                               : Line.split('#').first.trim();
    if (!Code.empty() && !isForLineTable(Code)) {
      bool IsIndented = isSpace(Line.front());
      if (IsIndented && !Code.starts_with("."))
        Instructions.push_back(Rows.size());
      Rows.push_back(
          {printable((IsIndented ? "  " : "") + join(split(Code, '\t'), " ")),
           "", SmallVector<unsigned, 1>(Ids)});
    }
    // After another comment, the encoding has a line of its own.
    StringRef Encoding = Line.split("encoding: [").second.split(']').first;
    if (!Encoding.empty() && !Rows.empty())
      Rows.back().Encoding = formatEncoding(Encoding);
  }
  if (Instructions.size() == Ids.size())
    for (auto [Row, Id] : zip(Instructions, Ids))
      Rows[Row].Ids = {Id};
}

void Recording::addAssembly(StringRef Assembly) {
  auto *Current = Functions.end();
  SmallVector<StringRef> Lines;
  SmallVector<unsigned> Ids;
  for (StringRef Line : split(Assembly, '\n')) {
    if (!Line.consume_front("#dag:")) {
      Lines.push_back(Line);
      continue;
    }
    if (Current != Functions.end())
      addRows(Current->second.Assembly, Lines, Ids);
    Lines.clear();
    Ids.clear();

    auto [Verb, Rest] = Line.split(' ');
    if (Verb == "function")
      Current = Functions.find(Rest);
    else
      for (unsigned Id; !Rest.consumeInteger(10, Id); Rest = Rest.ltrim())
        Ids.push_back(Id);
  }
}

void Recording::addSources(bool Trusted) {
  for (const RecordedFunction &F : Functions.values()) {
    StringRef Path = F.File;
    if (Sources.get(Path) || !sys::fs::is_regular_file(Path))
      continue;
    auto File = MemoryBuffer::getFile(Path);
    if (!File)
      continue;
    StringRef Text = (*File)->getBuffer();
    if (Trusted ||
        MD5::hash(arrayRefFromStringRef(Text)).digest() == F.Checksum) {
      Text.consume_front("\xef\xbb\xbf");
      Sources[Path.str()] = json::fixUTF8(Text);
    }
  }
}

} // namespace cpu0::dagview
