//===-- Phases.h - The steps of a link, in their order ----------*- C++ -*-===//

#ifndef CPU0_LINKER_PHASES_H
#define CPU0_LINKER_PHASES_H

#include "linker/Context.h"

namespace cpu0::linker {

// Read and resolve.

/// Reads the inputs, and the archive members that they turn out to need, and
/// gives each global name one meaning. (Inputs.cpp, Resolver.cpp)
void readInputs(Context &Ctx);

/// Makes the GOT, the PLT and the other tables, all empty. (Tables.cpp)
void createSyntheticSections(Context &Ctx);

/// Defines the symbols that the script assigns, and those such as `_end` that
/// the linker offers. Their values come later. (LinkerSymbols.cpp)
void declareLinkerSymbols(Context &Ctx);

/// Decides which symbols other modules may see or replace. (Dynamic.cpp)
void classifySymbols(Context &Ctx);

// Choose what to keep.

/// Finds the line of the script that takes each section. (Placement.cpp)
void matchSections(Context &Ctx);

/// Drops the sections that nothing reaches. (GarbageCollection.cpp)
void collectGarbage(Context &Ctx);

/// Ties each unwinding record to its function, for the collector; and later
/// removes the records of the functions that are gone. (EhFrame.cpp)
void attachFrames(Context &Ctx);
void pruneFrames(Context &Ctx);

/// Finds each relocation's route, which sizes the GOT and the PLT, and reports
/// undefined symbols. (Scan.cpp)
void scanRelocations(Context &Ctx);

/// Sizes the tables that the loader reads. (Dynamic.cpp)
void planDynamicTables(Context &Ctx);

// Lay out.

/// Lines the input sections up in output sections. (Placement.cpp)
void placeSections(Context &Ctx);

/// Keeps one copy of each string and constant. (Merge.cpp)
void mergeConstants(Context &Ctx);

/// Runs the script, which gives every section an address. (Layout.cpp)
void assignAddresses(Context &Ctx);

/// Sets the values of `_end` and its like. (LinkerSymbols.cpp)
void updateLinkerSymbols(Context &Ctx);

/// Returns true if a call needed a new thunk, which moves code. (Thunks.cpp)
bool addThunks(Context &Ctx);

/// Groups the output sections into what the loader maps. (Segments.cpp)
void createSegments(Context &Ctx);

// Relocate and write.

/// Now that all addresses are known, these write the tables' contents.
void fillStubs(Context &Ctx);         // Tables.cpp
void fillFrameIndex(Context &Ctx);    // EhFrame.cpp
void fillDynamicTables(Context &Ctx); // Dynamic.cpp

/// The addresses of a symbol's PLT entry, and of the slot that it reads.
uint32_t pltEntryOf(const Context &Ctx, const Symbol &Sym); // Tables.cpp
uint32_t callSlotOf(const Context &Ctx, const Symbol &Sym);

/// The numbers that go into a relocation's formula. (Patch.cpp)
Operands operandsOf(const Context &Ctx, const InputSection &Section,
                    const Relocation &R);

/// What stands, in \p Section, for the address of a dropped symbol. (Patch.cpp)
uint32_t tombstoneFor(const InputSection &Section);

/// Copies each of Ctx.Outputs to its place, which is zero, and applies the
/// relocations there. One whose place is null is skipped. (Patch.cpp)
void writeSections(Context &Ctx, llvm::ArrayRef<uint8_t *> Places);

/// Writes a symbol's entry for .symtab or .dynsym. (SymbolTable.cpp)
void writeSymbol(const Context &Ctx, const Symbol &Sym, uint32_t NameOffset,
                 FieldWriter &Out);

/// Appends .symtab and .strtab, and numbers the symbols, from \p First on.
/// (SymbolTable.cpp)
OutputSection &addSymbolTable(Context &Ctx,
                              llvm::ArrayRef<Symbol *> First = {});

/// Appends an output section that holds one table. (Writer.cpp)
OutputSection &addTable(Context &Ctx, InputSection &Table);
OutputSection &addStrings(Context &Ctx, llvm::StringRef Name,
                          const StringTable &Strings);

/// Returns the bytes of the output file, which last as long as the link.
/// (Writer.cpp)
llvm::Expected<llvm::StringRef> buildFile(Context &Ctx,
                                          uint64_t MaxSize = 1 << 30);

// The whole.

/// Runs every step that comes before writing. (Linker.cpp)
llvm::Error prepare(Context &Ctx);

/// What -r does in place of all the steps after reading. (Relocatable.cpp)
void combineObjects(Context &Ctx);

// Reports.

/// The functions and variables of each section, in their order. (Map.cpp)
using SymbolsBySection =
    llvm::DenseMap<const InputSection *, std::vector<const Symbol *>>;
SymbolsBySection groupSymbols(const Context &Ctx);

/// Does what --explain asks, if anything. (ExplainLink.cpp)
void explainLink(const Context &Ctx, const llvm::Twine &Title);

void printMap(const Context &Ctx, llvm::raw_ostream &OS);         // Map.cpp
void printMemoryUsage(const Context &Ctx, llvm::raw_ostream &OS); // Map.cpp

} // namespace cpu0::linker

#endif
