//===-- HexImage.cpp - Memory images as text ------------------------------===//

#include "simulator/HexImage.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cpu0::sim {

/// Skips to the next word. False at a comment that never ends.
static bool skipBlanks(StringRef &Text) {
  for (;;) {
    Text = Text.ltrim();
    if (Text.starts_with("//")) {
      Text = Text.substr(Text.find_first_of("\r\n"));
    } else if (Text.starts_with("/*")) {
      size_t End = Text.find("*/", 2);
      if (End == StringRef::npos)
        return false;
      Text = Text.substr(End + 2);
    } else {
      return true;
    }
  }
}

static std::string quote(StringRef Word) {
  constexpr size_t Shown = 20;
  std::string Result = "'";
  raw_string_ostream OS(Result);
  printEscapedString(Word.take_front(Shown), OS);
  return Result + (Word.size() > Shown ? "...'" : "'");
}

Expected<std::vector<ImagePiece>> parseHexImage(MemoryBufferRef File,
                                                uint32_t MemorySize) {
  StringRef Whole = File.getBuffer();
  std::string Converted;
  ArrayRef<char> Raw(Whole.data(), Whole.size());
  if (hasUTF16ByteOrderMark(Raw) && convertUTF16ToUTF8String(Raw, Converted))
    Whole = Converted;
  Whole.consume_front("\xef\xbb\xbf");

  StringRef Text = Whole;
  auto Failure = [&](const Twine &Cause) {
    size_t Line = Whole.drop_back(Text.size()).count('\n') + 1;
    return createStringError(File.getBufferIdentifier() + ":" + Twine(Line) +
                             ": " + Cause);
  };

  std::vector<ImagePiece> Pieces;
  uint64_t Address = 0;
  while (skipBlanks(Text) && !Text.empty()) {
    StringRef Word = Text.substr(0, Text.find_first_of(" \t\r\n\f\v/@", 1));
    uint8_t Byte;
    if (Word.starts_with("@")) {
      if (Word.drop_front().getAsInteger(16, Address))
        return Failure(quote(Word) + " is not '@' and a hex address");
    } else if (Word.size() > 2 || Word.getAsInteger(16, Byte)) {
      return Failure(quote(Word) + " is not a byte: write two hex digits, "
                                   "with a space between bytes");
    } else if (Address >= MemorySize) {
      return Failure(formatv("address {0:x} is past the end of memory, {1:x}; "
                             "--memory gives more",
                             Address, MemorySize));
    } else {
      if (Pieces.empty() ||
          Pieces.back().Address + Pieces.back().Bytes.size() != Address)
        Pieces.push_back({uint32_t(Address), {}});
      Pieces.back().Bytes.push_back(Byte);
      ++Address;
    }
    Text = Text.drop_front(Word.size());
  }
  if (!Text.empty())
    return Failure("this comment never ends");
  return Pieces;
}

Expected<std::optional<endianness>> readImageByteOrder(StringRef ImagePath) {
  SmallString<128> Path = sys::path::parent_path(ImagePath);
  sys::path::append(Path, "cpu0.config");
  auto File = MemoryBuffer::getFile(Path);
  if (File.getError() == std::errc::no_such_file_or_directory)
    return std::nullopt;
  if (!File)
    return createFileError(Path, File.getError());

  // The reference core reads this as an image too, of one byte.
  auto Pieces = parseHexImage(**File, 1);
  if (errorToBool(Pieces.takeError()) || Pieces->empty() ||
      Pieces->front().Bytes[0] > 1)
    return createStringError(Path + ": expected 0 for big endian or 1 for "
                                    "little, then at most a /* comment */");
  return Pieces->front().Bytes[0] ? endianness::little : endianness::big;
}

} // namespace cpu0::sim
