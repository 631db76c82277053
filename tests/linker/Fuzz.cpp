//===-- Fuzz.cpp - libFuzzer's way into the linker's parsers --------------===//
//
// An ELF file or an archive is linked in several ways, loaded and dumped; any
// other input is a linker script. Each is linked with partner.o, of the current
// folder. fuzz.test makes that and the seeds. Errors are fine; crashes are not.
//
//===----------------------------------------------------------------------===//

#include "backend/Cpu0Registration.h"
#include "linker/DynamicLoader.h"
#include "linker/Phases.h"
#include "tools/cpu0-objdump/Dumper.h"

using namespace llvm;
using namespace cpu0::linker;

constexpr size_t MemorySize = 2 << 20;

/// As link(), but into memory, and only if the output is small.
static void tryLink(std::vector<std::string> Arguments) {
  Arguments.push_back("partner.o");
  Context Ctx(cantFail(Options::parse(Arguments)));
  if (errorToBool(prepare(Ctx)) ||
      errorToBool(buildFile(Ctx, MemorySize).takeError()))
    return;
  printMap(Ctx, nulls());
  explainLink(Ctx, "");
}

static void tryLoad(MemoryBufferRef File) {
  LoaderOptions Options;
  Options.Explain.add("html");
  DynamicLoader Loader(Options);
  if (errorToBool(Loader.open(File)) ||
      Loader.libraryList().Address > MemorySize)
    return;
  std::vector<uint8_t> Memory(Loader.libraryList().Address);
  consumeError(Loader.relocateAll(Memory));
}

static void tryDump(const ElfFile &Elf) {
  cpu0::DumpOptions Options;
  Options.Relocations = Options.Lines = true;
  cpu0::Dumper D(Elf, cpu0Architecture(), Options, nulls());
  D.printProgramHeaders();
  D.printDynamicSection();
  D.printSectionHeaders();
  for (bool Dynamic : {false, true}) {
    D.printSymbols(Dynamic);
    D.printRelocations(Dynamic);
  }
  D.disassemble();
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  cpu0::initializeMC();
  StringRef Bytes = toStringRef(ArrayRef(Data, Size));
  std::error_code Problem;
  raw_fd_ostream("input", Problem) << Bytes;

  if (Bytes.starts_with("!<")) {
    tryLink({"input", "-e0"});
    tryLink({"input", "-e0", "--whole-archive", "input"});
  } else if (!Bytes.starts_with(ELF::ElfMagic)) {
    tryLink({"-T", "input", "-e0"});
  } else if (auto Elf = expectedToOptional(ElfFile::parse({Bytes, "input"}))) {
    tryLink({"input", "--gc-sections", "--eh-frame-hdr", "--explain"});
    tryLink({"input", Elf->Type == ELF::ET_REL ? "-r" : "-pie"});
    tryLink({"input", "-shared", "-z", "notext"});
    tryLoad({Bytes, "input"});
    tryDump(*Elf);
  }
  return 0;
}
