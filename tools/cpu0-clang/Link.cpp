//===-- Link.cpp - Links a program with the libraries ---------------------===//

#include "MCTargetDesc/Cpu0ELF.h"
#include "linker/Linker.h"
#include "runtime/Runtime.h"
#include "tools/common/Tool.h"
#include "tools/cpu0-clang/Jobs.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ELFObjectFile.h"

using namespace llvm;
using namespace cpu0;

/// Picks the libraries that suit the first object, unless options say.
static runtime::Variant chooseVariant(const CompilerOptions &Options,
                                      ArrayRef<std::string> Arguments) {
  const Machine &M = Options.Target;
  runtime::Variant Variant{M.IsLittleEndian, M.CPU == "cpu032I",
                           M.HasStackArguments};
  for (StringRef Argument : Arguments) {
    if (!Argument.ends_with_insensitive(".o"))
      continue;
    // The linker has better words for a bad file.
    auto File =
        expectedToOptional(object::ObjectFile::createObjectFile(Argument));
    const auto *Object =
        File ? dyn_cast<object::ELFObjectFileBase>(File->getBinary()) : nullptr;
    if (!Object || Object->getEMachine() != ELF::EM_CPU0)
      continue;
    if (!Options.HasByteOrder)
      Variant.LittleEndian = Object->isLittleEndian();
    if (!Options.HasConvention)
      Variant.StackArguments =
          Object->getPlatformFlags() & ELF::EF_CPU0_STACK_ARGUMENTS;
    if (M.CPU.empty() && Object->getPlatformFlags() & ELF::EF_CPU0_ALWAYS)
      Variant.Cpu032I = !(Object->getPlatformFlags() & ELF::EF_CPU0_32II);
    break;
  }
  return Variant;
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
    Variant.PIC = Has("-pie");
    bool IsCXX =
        (HasCXX && !Has("-nostdlib++")) || Has("-lstdc++") || Has("-lc++");
    Libraries = orFail(runtime::linkArguments(
        Variant, IsCXX ? runtime::Language::CXX : runtime::Language::C));
  }

  std::vector<std::string> Command;
  if (WantsLibraries)
    Command.push_back("--gc-sections");
  if (WantsStart)
    append_range(Command, Libraries.Before);
  append_range(Command, Theirs);
  if (WantsLibraries)
    append_range(Command, Libraries.After);
  orFail(linker::link(Command));
}
