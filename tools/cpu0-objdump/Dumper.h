//===-- Dumper.h - Prints the parts of one ELF file -------------*- C++ -*-===//
//
// The formats are llvm-objdump's, which does not know Cpu0.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_TOOLS_CPU0_OBJDUMP_DUMPER_H
#define CPU0_TOOLS_CPU0_OBJDUMP_DUMPER_H

#include "linker/Architecture.h"
#include "linker/ElfFile.h"

namespace cpu0 {

struct DumpOptions {
  std::vector<std::string> Sections, Symbols; ///< None means all.
  uint64_t Start = 0, Stop = UINT64_MAX;
  std::string CPU;
  bool AllSections = false, Relocations = false, Lines = false, Source = false,
       Demangle = false, RawBytes = true, Addresses = true;
};

class Dumper {
public:
  Dumper(const linker::ElfFile &Elf, const linker::Architecture &Arch,
         const DumpOptions &Options, llvm::raw_ostream &OS)
      : Elf(Elf), Arch(Arch), Options(Options), OS(OS) {}

  // Headers.cpp
  void printFileHeader();
  void printProgramHeaders();
  void printDynamicSection();
  void printSectionHeaders();
  void printSymbols(bool Dynamic);
  void printRelocations(bool Dynamic);
  void printContents();

  // Disassemble.cpp
  void disassemble();

private:
  class Listing;

  bool isSelected(const linker::ElfSection &Section) const {
    return Options.Sections.empty() ||
           llvm::is_contained(Options.Sections, Section.Name);
  }
  std::string nameOf(llvm::StringRef Symbol) const;
  std::string typeOf(linker::ElfRelocation R) const;
  /// "table+0x8"
  std::string targetOf(linker::ElfRelocation R, bool Dynamic) const;

  const linker::ElfFile &Elf;
  const linker::Architecture &Arch;
  const DumpOptions &Options;
  llvm::raw_ostream &OS;
};

} // namespace cpu0

#endif
