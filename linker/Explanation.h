//===-- Explanation.h - What --explain says ---------------------*- C++ -*-===//
//
// The linker and the loader each gather one of these, and it is printed as text
// or as a page.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_LINKER_EXPLANATION_H
#define CPU0_LINKER_EXPLANATION_H

#include "linker/Disassembly.h"
#include "linker/Options.h"
#include "linker/Relocation.h"

namespace cpu0::linker {

struct Explanation {
  /// An archive member, or a shared library.
  struct Reason {
    std::string File, Why;
  };
  struct Input {
    std::string File, Name;
    std::string Origin; ///< The file, or a member's archive.
    uint32_t Address, Size;
  };
  struct Output {
    std::string Name;
    uint32_t Address, Size;
    std::vector<Input> Inputs;
  };
  struct Segment {
    std::string Title;
    uint32_t Address, Size;
    std::vector<Output> Sections;
  };
  /// Of the GOT or the PLT.
  struct Entry {
    std::string Table, Meaning, Brief;
    uint32_t Address;
  };
  struct Patch {
    std::string Place, Kind, Symbol;
    std::string Route; ///< Why it does not go straight to the symbol.
    std::string Formula, Before, After;
    uint32_t Address;
  };

  std::string Title, ReasonsTitle;
  std::vector<Reason> Reasons, Dropped;
  std::vector<Segment> Segments;
  std::vector<Entry> Entries;
  std::vector<Patch> Patches;
};

/// Fills in the type, the formula, and the bytes as they are at \p Place and as
/// they will be. With \p Code they are an instruction, and else data.
void describePatch(Explanation::Patch &Patch, const RelocationKind &Kind,
                   const Operands &O, const uint8_t *Place,
                   llvm::endianness Endian, const Disassembly *Code);

/// "read, execute", for a segment's PF_ flags.
std::string describePermissions(uint32_t Flags);

void printText(const Explanation::Patch &Patch, llvm::raw_ostream &OS);
void printHtml(const Explanation &E, llvm::raw_ostream &OS);

/// Prints in the format that \p Options ask for, on standard output.
void print(const Explanation &E, const ExplainOptions &Options);

} // namespace cpu0::linker

#endif
