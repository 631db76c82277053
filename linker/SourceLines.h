//===-- SourceLines.h - From an address to a line of source -----*- C++ -*-===//

#ifndef CPU0_LINKER_SOURCELINES_H
#define CPU0_LINKER_SOURCELINES_H

#include "linker/ElfFile.h"

namespace llvm {
class DWARFContext;
} // namespace llvm

namespace cpu0::linker {

struct SourceLine {
  std::string Name, Path; ///< As the compiler was given it, and in full.
  unsigned Number;
};

/// LLVM's DWARF reader cannot relocate an object for a machine that it does not
/// know. So this gives each section an address, and relocates the tables first.
class SourceLines {
public:
  explicit SourceLines(const ElfFile &Elf);
  ~SourceLines();

  std::optional<SourceLine> find(unsigned Section, uint32_t Offset) const;

  /// Prints .debug_info and .debug_line, as llvm-dwarfdump does.
  void dump(llvm::raw_ostream &OS) const;

private:
  void relocateTable(const ElfFile &Elf, const ElfSection &Relocations,
                     llvm::MutableArrayRef<uint8_t> Table) const;

  std::vector<uint32_t> Addresses;
  llvm::StringMap<std::unique_ptr<llvm::MemoryBuffer>> Tables;
  std::unique_ptr<llvm::DWARFContext> Dwarf;
};

} // namespace cpu0::linker

#endif
