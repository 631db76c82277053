//===-- ElfFile.h - A 32-bit ELF file in host byte order --------*- C++ -*-===//
//
// LLVM's ELF reader is a template over the byte order. This copy of its tables
// lets the rest of the linker be plain code, and is checked once, up front.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_LINKER_ELFFILE_H
#define CPU0_LINKER_ELFFILE_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Object/Archive.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace cpu0::linker {

struct ElfSection {
  llvm::StringRef Name;
  llvm::ArrayRef<uint8_t> Data; ///< Empty for SHT_NOBITS.
  uint32_t Type, Flags, Address, Size, Link, Info, Alignment, EntrySize;

  bool holdsCode() const { return Flags & llvm::ELF::SHF_EXECINSTR && Size; }
  bool holdsRelocations() const {
    return Type == llvm::ELF::SHT_REL || Type == llvm::ELF::SHT_RELA;
  }
};

struct ElfSegment {
  llvm::ArrayRef<uint8_t> Data;
  uint32_t Type, Flags, Offset, Address, LoadAddress, Size, Alignment;
};

struct ElfSymbol {
  enum Place : uint8_t { Undefined, InSection, Absolute, Common };

  llvm::StringRef Name; ///< For a section's symbol, the section's name.
  uint32_t Value, Size;
  uint32_t Section; ///< A valid index, and 0 unless InSection.
  Place Where;
  uint8_t Binding, Type, Visibility;
};

struct ElfRelocation {
  uint32_t Offset, Type, Symbol;
  int32_t Addend; ///< 0 in a REL section.
};

/// The entries of a REL or RELA section, decoded as they are visited.
inline auto decodeRelocations(llvm::ArrayRef<uint8_t> Data, bool HasAddends,
                              llvm::endianness Endian) {
  size_t Size = HasAddends ? 12 : 8;
  return llvm::map_range(llvm::seq(Data.size() / Size), [=](size_t I) {
    auto Word = [&](size_t N) {
      return llvm::support::endian::read32(&Data[I * Size + N * 4], Endian);
    };
    return ElfRelocation{Word(0), Word(1) & 0xff, Word(1) >> 8,
                         HasAddends ? int32_t(Word(2)) : 0};
  });
}

struct ElfFile {
  llvm::endianness Endian;
  uint16_t Type, Machine;
  uint32_t Flags, Entry;
  std::vector<ElfSection> Sections;
  std::vector<ElfSegment> Segments;
  std::vector<ElfSymbol> Symbols, DynamicSymbols;

  /// The error names the file by the buffer's name, and says what it is instead
  /// if it is no 32-bit ELF file. Without \p Tables, it reads no sections or
  /// symbols.
  static llvm::Expected<ElfFile> parse(llvm::MemoryBufferRef Buffer,
                                       bool Tables = true);

  const ElfSection *findSection(uint32_t Type) const;
  const ElfSegment *findSegment(uint32_t Type) const;

  /// Nothing, for a section of another type.
  auto relocations(const ElfSection &Section) const {
    return decodeRelocations(
        Section.holdsRelocations() ? Section.Data : llvm::ArrayRef<uint8_t>(),
        Section.Type == llvm::ELF::SHT_RELA, Endian);
  }

  /// The tags and values in the .dynamic section.
  std::vector<std::pair<uint32_t, uint32_t>> dynamicEntries() const;
  /// The value of a tag there, or 0.
  uint32_t dynamicValue(uint32_t Tag) const;
  /// The string of each entry with a tag such as DT_NEEDED.
  std::vector<llvm::StringRef> dynamicStrings(uint32_t Tag) const;
};

/// Reads a file. The error names it and the cause.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
openFile(const llvm::Twine &Path);

/// The bytes of an archive's member, which LLVM does not check to be all there.
llvm::Expected<llvm::MemoryBufferRef>
contentsOf(const llvm::object::Archive::Child &Member);

inline const char *describe(llvm::endianness Endian) {
  return Endian == llvm::endianness::big ? "big-endian" : "little-endian";
}

} // namespace cpu0::linker

#endif
