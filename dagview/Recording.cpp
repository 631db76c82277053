//===-- Recording.cpp - One compilation, as captured ----------------------===//

#include "dagview/Recording.h"
#include "dagview/Names.h"
#include "dagview/PassPurposes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MD5.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cpu0::dagview {

static void addToFunction(json::Object &Function, StringRef Kind,
                          json::Object Record) {
  json::Array &Dags = *Function.getArray("dags");
  if (Kind == "dag") {
    Record["steps"] = json::Array();
    Dags.push_back(std::move(Record));
  } else if (Kind == "step") {
    Dags.back().getAsObject()->getArray("steps")->push_back(std::move(Record));
  } else if (Kind == "pass") {
    for (json::Value &Row : *Record.getArray("newRows"))
      Function.getArray("rows")->push_back(std::move(Row));
    Record.erase("newRows");
    json::Array &Passes = *Function.getArray("passes");
    std::string Purpose = purposeOfPass(
        stringAt(Record, "name"), stringAt(Record, "title"), Passes.empty());
    Record["purpose"] = Purpose;
    Passes.push_back(std::move(Record));
  } else if (Kind == "allocation") {
    Record["afterPasses"] = Function.getArray("passes")->size();
    Function["allocation"] = std::move(Record);
  }
}

Error Recording::addRecords(StringRef Lines) {
  // What follows the last newline is a record that was cut short.
  for (StringRef Line : split(Lines.take_front(Lines.rfind('\n') + 1), '\n')) {
    if (Line.empty())
      continue;
    Expected<json::Value> Parsed = json::parse(Line);
    if (!Parsed)
      return Parsed.takeError();
    json::Object &Record = *Parsed->getAsObject();
    std::string Kind = stringAt(Record, "kind").str();
    std::string Folder = stringAt(Record, "function").str();
    if (Kind == "skipped") {
      Skipped.push_back(stringAt(Record, "name").str());
    } else if (Kind == "pattern") {
      std::string Index = itostr(*Record.getInteger("index"));
      Patterns[Index] = std::move(Record);
    } else if (Kind == "function") {
      for (const char *List : {"dags", "passes", "rows", "assembly"})
        Record[List] = json::Array();
      Functions[Folder] = std::move(Record);
    } else {
      addToFunction(Functions[Folder], Kind, std::move(Record));
    }
  }
  return Error::success();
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

/// Returns the rows for the lines that \p Ids, an instruction or a bundle, were
/// printed as. Lines that only serve the line table are dropped.
static json::Array parseAssembly(ArrayRef<StringRef> Lines,
                                 ArrayRef<unsigned> Ids) {
  static const Regex ForLineTable(
      R"(^[[:space:]]*\.(loc|file|cfi_sections)[[:space:]]|^[$.]L?(tmp|func_(begin|end))[0-9]+:)");
  json::Array Rows;
  SmallVector<size_t> Instructions;
  for (StringRef Line : Lines) {
    if (Line.trim().empty() || ForLineTable.match(Line))
      continue;
    StringRef Code = Line.take_until([](char C) { return C == '#'; }).trim();
    StringRef Encoding = Line.split("encoding: [").second.split(']').first;
    // The encoding has a line of its own after another comment.
    if (Code.empty() && !Encoding.empty() && !Rows.empty())
      (*Rows.back().getAsObject())["encoding"] = formatEncoding(Encoding);
    if (Line.starts_with("# %bb"))
      Code = Line.split(':').first;
    if (Code.empty())
      continue;

    bool IsIndented = isSpace(Line.front());
    if (IsIndented && !Code.starts_with("."))
      Instructions.push_back(Rows.size());
    Rows.push_back(json::Object{
        {"text",
         printable((IsIndented ? "  " : "") + join(split(Code, '\t'), " "))},
        {"encoding", formatEncoding(Encoding)},
        {"ids", json::Array(Ids)}});
  }
  if (Instructions.size() == Ids.size())
    for (auto [Row, Id] : zip(Instructions, Ids))
      (*Rows[Row].getAsObject())["ids"] = json::Array{Id};
  return Rows;
}

void Recording::addAssembly(StringRef Assembly) {
  json::Array *Rows = nullptr;
  SmallVector<StringRef> Lines;
  SmallVector<unsigned> Ids;
  for (StringRef Line : split(Assembly, '\n')) {
    StringRef Mark = Line;
    if (!Mark.consume_front("#dag:")) {
      Lines.push_back(Line);
      continue;
    }
    if (Rows)
      for (json::Value &Row : parseAssembly(Lines, Ids))
        Rows->push_back(std::move(Row));
    Lines.clear();
    Ids.clear();

    auto [Verb, Rest] = Mark.split(' ');
    if (Verb == "function") {
      auto *Found = Functions.find(Rest.str());
      Rows = Found == Functions.end() ? nullptr
                                      : Found->second.getArray("assembly");
    } else if (Verb == "instructions") {
      for (unsigned Id; !Rest.consumeInteger(10, Id); Rest = Rest.ltrim())
        Ids.push_back(Id);
    }
  }
}

void Recording::addSources(bool Trusted) {
  for (const json::Object &Function : Functions.values()) {
    StringRef Path = stringAt(Function, "file");
    if (Sources.get(Path) || !sys::fs::is_regular_file(Path))
      continue;
    auto File = MemoryBuffer::getFile(Path);
    if (!File)
      continue;
    StringRef Text = (*File)->getBuffer();
    if (Trusted || MD5::hash(arrayRefFromStringRef(Text)).digest() ==
                       stringAt(Function, "checksum")) {
      Text.consume_front("\xef\xbb\xbf");
      Sources[Path.str()] = json::fixUTF8(Text);
    }
  }
}

} // namespace cpu0::dagview
