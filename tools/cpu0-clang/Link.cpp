//===-- Link.cpp - Links a program with the libraries ---------------------===//

#include "Cpu0Registration.h"
#include "MCTargetDesc/Cpu0ELF.h"
#include "linker/Bitcode.h"
#include "linker/Linker.h"
#include "runtime/Runtime.h"
#include "tools/common/Tool.h"
#include "tools/cpu0-clang/Jobs.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/BinaryFormat/Magic.h"

using namespace llvm;
using namespace cpu0;

static unsigned parseLevel(StringRef Level) {
  return StringSwitch<unsigned>(Level)
      .Case("0", 0)
      .Cases({"", "1", "g"}, 1)
      .Cases({"3", "fast"}, 3)
      .Default(2);
}

void cpu0::addLinkerDefaults(CompilerOptions &Options) {
  std::vector<const char *> Before = {"--start-no-unused-arguments"};
  bool IsLto = false;
  erase_if(Options.ForClang, [&](StringRef Argument) {
    if (is_contained({"-shared", "-pie", "-static-pie"}, Argument))
      Before.push_back(Argument == "-shared" ? "-fPIC" : "-fPIE");
    if (StringRef Level = Argument; Level.consume_front("-O"))
      Options.LtoLevel = parseLevel(Level);
    // Clang's driver would refuse bitcode for a linker that it does not know.
    if (Argument.split('=').first != "-flto" && Argument != "-fno-lto")
      return false;
    IsLto = Argument != "-fno-lto";
    return true;
  });
  if (IsLto && Options.Backend)
    fail(
        "-flto generates code in the linker, so it does not go with --backend");
  if (IsLto)
    append_range(Before, ArrayRef<const char *>({"-Xclang", "-flto=full",
                                                 "-Xclang", "-flto-unit"}));
  Before.push_back("--end-no-unused-arguments");
  Options.ForClang.insert(Options.ForClang.begin(), Before.begin(),
                          Before.end());
}

/// Nothing for a bad file: the linker has better words for that.
static std::optional<linker::ElfFile> readHeader(StringRef Path) {
  auto File = expectedToOptional(linker::openFile(Path));
  if (!File)
    return std::nullopt;
  if (identify_magic((*File)->getBuffer()) == file_magic::bitcode)
    return expectedToOptional(linker::readBitcodeHeader(**File));
  return expectedToOptional(linker::ElfFile::parse(**File, /*Tables=*/false));
}

/// Picks the libraries that suit the first object, unless options say.
static runtime::Variant chooseVariant(const CompilerOptions &Options,
                                      ArrayRef<std::string> Arguments) {
  const Machine &M = Options.Target;
  runtime::Variant Variant{M.IsLittleEndian, M.CPU == "cpu032I",
                           M.HasStackArguments};
  for (StringRef Argument : Arguments) {
    if (!Argument.ends_with_insensitive(".o"))
      continue;
    std::optional<linker::ElfFile> Object = readHeader(Argument);
    if (!Object || Object->Machine != ELF::EM_CPU0)
      continue;
    if (!Options.HasByteOrder)
      Variant.LittleEndian = Object->Endian == endianness::little;
    if (!Options.HasConvention)
      Variant.StackArguments = Object->Flags & ELF::EF_CPU0_STACK_ARGUMENTS;
    if (M.CPU.empty() && Object->Flags & ELF::EF_CPU0_ALWAYS)
      Variant.Cpu032I = !(Object->Flags & ELF::EF_CPU0_32II);
    break;
  }
  return Variant;
}

int cpu0::runLinker(const std::vector<std::string> &Arguments) {
  initTool("cpu0-ld");
  initializeBackend();
  orFail(linker::link(Arguments, *linker::createOptimizer()));
  return 0;
}

void Toolchain::link(ArrayRef<const char *> Arguments) const {
  auto Has = [&](StringRef Option) { return is_contained(Arguments, Option); };
  bool IsProgram = !Has("-r") && !Has("-shared");
  bool WantsStart = IsProgram && !Has("-nostdlib") && !Has("-nostartfiles");
  bool WantsLibraries =
      IsProgram && !Has("-nostdlib") && !Has("-nodefaultlibs");

  std::vector<std::string> Theirs;
  for (StringRef Argument : Arguments) {
    if (Argument.consume_front("-Wl,"))
      append_range(Theirs, map_range(split(Argument, ','),
                                     std::mem_fn(&StringRef::str)));
    else if (!Theirs.empty() && Theirs.back() == "-T" &&
             is_contained({"text", "data", "bss"}, Argument.split('=').first) &&
             Argument.contains('='))
      Theirs.back() += Argument; // Clang takes -Ttext=0 for a script.
    else if (Argument == "-static-pie")
      Theirs.insert(Theirs.end(), {"-static", "-pie"});
    else if (Argument == "-rdynamic")
      Theirs.push_back("--export-dynamic");
    else if (!is_contained<StringRef>({"-Xlinker", "-nostdlib", "-nostdlib++",
                                       "-nostartfiles", "-nodefaultlibs",
                                       "-static-libgcc", "-static-libstdc++",
                                       "-no-pie"},
                                      Argument))
      Theirs.push_back(Argument.str());
  }

  runtime::LinkArguments Libraries;
  if (WantsStart || WantsLibraries) {
    runtime::Variant Variant = chooseVariant(Options, Theirs);
    Variant.PIC = is_contained(Theirs, "-pie");
    bool IsCXX =
        (HasCXX && !Has("-nostdlib++")) || Has("-lstdc++") || Has("-lc++");
    Libraries = orFail(runtime::linkArguments(
        Variant, IsCXX ? runtime::Language::CXX : runtime::Language::C));
  }

  std::vector<std::string> Command;
  if (WantsLibraries)
    Command.push_back("--gc-sections");
  if (Options.LtoLevel)
    Command.push_back("--lto-O" + utostr(*Options.LtoLevel));
  if (WantsStart)
    append_range(Command, Libraries.Before);
  append_range(Command, Theirs);
  if (WantsLibraries)
    append_range(Command, Libraries.After);
  orFail(linker::link(Command, *linker::createOptimizer()));
}
