//===-- StartUp.cpp - The run time for loose objects ----------------------===//

#include "runtime/StartUp.h"
#include "backend/MCTargetDesc/Cpu0ELF.h"
#include "linker/ElfFile.h"
#include "runtime/Runtime.h"

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::runtime {
namespace {

struct Needs {
  Variant Library{false, /*Cpu032I=*/true};
  Language Source = Language::C;
  bool HasMain = false, HasStart = false;

  void add(const linker::ElfFile &Elf) {
    Library.LittleEndian = Elf.Endian == endianness::little;
    Library.Cpu032I &=
        Elf.Flags & EF_CPU0_ALWAYS && !(Elf.Flags & EF_CPU0_32II);
    Library.StackArguments |= bool(Elf.Flags & EF_CPU0_STACK_ARGUMENTS);
    for (const linker::ElfSymbol &Sym : Elf.Symbols) {
      if (Sym.Where != linker::ElfSymbol::Undefined) {
        HasMain |= Sym.Name == "main";
        HasStart |= Sym.Name == "_start";
      } else if (Sym.Name.starts_with("_Z") || Sym.Name.starts_with("__cxa_") ||
                 Sym.Name.starts_with("__gxx_")) {
        Source = Language::CXX;
      }
    }
  }
};

} // namespace

Expected<std::vector<std::string>> withStartUp(ArrayRef<std::string> Objects) {
  Needs Program;
  // The loader will say what is wrong with any other file.
  for (const std::string &Path : Objects)
    if (auto Buffer = expectedToOptional(linker::openFile(Path)))
      if (auto Elf = expectedToOptional(linker::ElfFile::parse(**Buffer)))
        if (Elf->Machine == EM_CPU0 && Elf->Type == ET_REL)
          Program.add(*Elf);
  if (Program.HasStart || !Program.HasMain)
    return Objects.vec();

  Expected<LinkArguments> Around =
      linkArguments(Program.Library, Program.Source);
  if (!Around)
    return Around.takeError();
  std::vector<std::string> Arguments = Around->Before;
  append_range(Arguments, Objects);
  append_range(Arguments, Around->After);
  Arguments.push_back("--gc-sections");
  return Arguments;
}

} // namespace cpu0::runtime
