//===-- Main.cpp - cpu0-elf2hex: a program as a memory image --------------===//
//
// The image is the text that Verilog's $readmemh reads: bytes as pairs of hex
// digits, with an @address wherever there is a gap.
//
//===----------------------------------------------------------------------===//

#include "backend/MCTargetDesc/Cpu0ELF.h"
#include "linker/ElfFile.h"
#include "tools/common/Tool.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace cpu0;
using namespace cpu0::linker;

static cl::OptionCategory Category("Options");
static cl::opt<std::string> InputPath(cl::Positional, cl::Required,
                                      cl::desc("PROGRAM"), cl::cat(Category));
static cl::opt<std::string>
    OutputPath("o", cl::init("-"), cl::value_desc("file"), cl::cat(Category),
               cl::desc("Write the image here, and its byte order to "
                        "cpu0.config beside it (default: standard output)"));
static cl::opt<bool> LittleEndian("le", cl::cat(Category),
                                  cl::desc("Expect a little-endian program"));

static void check(const ElfFile &Elf) {
  if (Elf.Machine != ELF::EM_CPU0)
    fail(InputPath + ": is for another machine than Cpu0");
  if (Elf.Type == ELF::ET_REL)
    fail(InputPath + ": is an object; link it with cpu0-ld first");
  if (Elf.Type != ELF::ET_EXEC || Elf.findSegment(ELF::PT_DYNAMIC))
    fail(InputPath + ": needs a loader, which an image lacks; link it "
                     "statically, without -pie or -shared");
  if (LittleEndian.getNumOccurrences() &&
      LittleEndian != (Elf.Endian == endianness::little))
    fail(InputPath + ": is " + describe(Elf.Endian) + ", against -le");
}

static void printBytes(raw_ostream &OS, uint32_t Address,
                       ArrayRef<uint8_t> Bytes) {
  OS << '@' << format_hex_no_prefix(Address, 8) << '\n';
  for (auto [Index, Byte] : enumerate(Bytes))
    OS << hexdigit(Byte >> 4, true) << hexdigit(Byte & 15, true)
       << (Index % 4 == 3 || Index + 1 == Bytes.size() ? '\n' : ' ');
}

/// The machine starts at 0. A program without vectors gets a jump from there.
static void printResetJump(raw_ostream &OS, const ElfFile &Elf) {
  if (!isInt<24>(int64_t(Elf.Entry) - 4))
    fail(InputPath + ": has no code at address 0, where the machine starts, "
                     "and its entry point is too far for a jump from there");
  constexpr uint32_t Jmp = 0x36000000;
  uint8_t Bytes[4];
  support::endian::write32(Bytes, Jmp | ((Elf.Entry - 4) & 0xffffff),
                           Elf.Endian);
  printBytes(OS, 0, Bytes);
}

static std::string makeImage(const ElfFile &Elf) {
  std::vector<ElfSegment> Loaded;
  copy_if(Elf.Segments, std::back_inserter(Loaded), [](const ElfSegment &S) {
    return S.Type == ELF::PT_LOAD && !S.Data.empty();
  });
  if (Loaded.empty())
    fail(InputPath + ": has nothing to load");
  sort(Loaded, [](auto &A, auto &B) { return A.LoadAddress < B.LoadAddress; });

  std::string Image;
  raw_string_ostream OS(Image);
  if (Loaded[0].LoadAddress >= 4)
    printResetJump(OS, Elf);
  for (const ElfSegment &Segment : Loaded)
    printBytes(OS, Segment.LoadAddress, Segment.Data);
  return Image;
}

/// A cpu0.config that is right already may hold its owner's comments.
static void writeByteOrder(const ElfFile &Elf) {
  SmallString<128> Path(sys::path::parent_path(OutputPath));
  sys::path::append(Path, "cpu0.config");
  StringRef Digit = Elf.Endian == endianness::big ? "0" : "1";
  auto Old = MemoryBuffer::getFile(Path);
  if (Old && (*Old)->getBuffer().ltrim().starts_with(Digit))
    return;
  if (Old)
    errs() << "cpu0-elf2hex: note: " << Path << " now says "
           << describe(Elf.Endian) << ", for every image beside it\n";
  writeFile(Path, (Digit + " /* 0: big endian, 1: little endian */\n").str());
}

int main(int Argc, const char **Argv) {
  initTool("cpu0-elf2hex");
  parseOptions({Argv, Argv + Argc},
               "Turns a linked program into a memory image for the Verilog "
               "core or cpu0-sim.\n\nExample: cpu0-elf2hex a.out -o cpu0.hex\n",
               {&Category});
  std::unique_ptr<MemoryBuffer> Buffer = readFile(InputPath);
  ElfFile Elf = orFail(ElfFile::parse(*Buffer));
  check(Elf);
  if (sys::fs::equivalent(InputPath, OutputPath))
    fail("cannot write '" + OutputPath + "': it is the input");
  writeFile(OutputPath, makeImage(Elf));
  if (sys::fs::is_regular_file(OutputPath))
    writeByteOrder(Elf);
}
