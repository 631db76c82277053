//===-- Context.h - The state of one link -----------------------*- C++ -*-===//

#ifndef CPU0_LINKER_CONTEXT_H
#define CPU0_LINKER_CONTEXT_H

#include "linker/Architecture.h"
#include "linker/Arena.h"
#include "linker/Bitcode.h"
#include "linker/Script.h"
#include "llvm/ADT/CachedHashString.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem/UniqueID.h"
#include <mutex>

namespace cpu0::linker {

/// Writes the fields of a table, one after another.
struct FieldWriter {
  uint8_t *At;
  llvm::endianness Endian;

  template <typename T> void put(T Value) {
    llvm::support::endian::write(At, Value, Endian);
    At += sizeof(T);
  }
  void words(llvm::ArrayRef<uint32_t> Values) {
    for (uint32_t Value : Values)
      put(Value);
  }
};

struct StringTable {
  std::string Bytes{'\0'};

  uint32_t add(llvm::StringRef Text) {
    uint32_t Offset = Text.empty() ? 0 : Bytes.size();
    if (Offset)
      Bytes.append(Text.data(), Text.size()).push_back('\0');
    return Offset;
  }
};

struct Thunk {
  InputSection *Code;
  const Symbol *Target;
  int32_t Offset; ///< From the symbol.
  bool ToPlt;
};

/// Work that is left for the loader.
struct DynamicRelocation {
  const InputSection *Section;
  Relocation Original;
  const RelocationKind *Kind; ///< The original's, or RELATIVE.
};

/// A function's unwinding record, for the index in .eh_frame_hdr.
struct Frame {
  const InputSection *Section;
  uint32_t Offset;
  const Relocation *Start;
};

/// The sections that the linker makes. Those that stay empty are left out.
struct SyntheticSections {
  InputSection *Got, *GotPlt, *Plt, *Copies, *EhFrameEnd, *EhFrameHeader,
      *Dynamic, *DynamicSymbols, *DynamicStrings, *Hash, *RelaDyn, *RelaPlt;
};

struct Context {
  explicit Context(Options Opts) : Opts(std::move(Opts)) {}

  Options Opts;
  Script Layout;
  Optimizer *Lto = nullptr;
  bool LacksLto = false; ///< There is bitcode, but no optimiser.

  // The first input decides these.
  const Architecture *Arch = nullptr;
  llvm::endianness Endian = llvm::endianness::big;
  uint16_t Machine = 0;
  uint32_t Flags = 0;
  const InputFile *FirstCode = nullptr;

  InputFile Internal{InputFile::Internal, "<linker>"};
  InputFile CommandLine{InputFile::Internal, "the command line or script"};
  std::vector<InputFile *> Objects, Libraries, BitcodeFiles;
  std::vector<InputSection *> Sections; ///< Kept or not, in the inputs' order.
  std::vector<Symbol *> Globals;        ///< In the order of first mention.
  std::vector<Symbol *> Roots;          ///< That options or the script use.
  std::vector<Symbol *> LinkerSymbols;  ///< That it or the script defines.
  /// What objects said of the symbols that the script assigns anew.
  llvm::DenseMap<const Symbol *, Symbol> Overridden;

  SyntheticSections Made = {};
  std::vector<Symbol *> PltSymbols, DynamicSymbols;
  std::vector<DynamicRelocation> DynamicRelocations;
  std::vector<Thunk> Thunks;
  std::vector<Frame> Frames;

  std::vector<OutputSection *> Outputs; ///< Those that are not empty.
  std::vector<Segment> Segments;
  uint32_t Gp = 0, TlsStart = 0, Entry = 0;

  bool isDynamic() const {
    return Opts.isPositionIndependent() || !Libraries.empty();
  }

  /// Returns a global symbol, which starts out undefined. \p Name must last.
  Symbol &intern(llvm::StringRef Name);
  Symbol *findSymbol(llvm::StringRef Name) const {
    return SymbolsByName.lookup(llvm::CachedHashStringRef(Name));
  }
  void addDynamicSymbol(Symbol &Sym) {
    if (!Sym.DynamicIndex) {
      DynamicSymbols.push_back(&Sym);
      Sym.DynamicIndex = DynamicSymbols.size();
    }
  }
  /// Whether a section is only about the file, as .symtab is.
  bool isFileTable(const OutputSection &Section) const {
    return !Section.isLoaded() && !Section.Inputs.empty() &&
           Section.Inputs[0]->File == &Internal;
  }
  /// Returns null if there is none, or it is empty.
  OutputSection *findOutput(llvm::StringRef Name) const;

  llvm::MutableArrayRef<Relocation> relocations(InputSection &Section);
  /// Decodes into \p Storage, for a section that is visited only once.
  void decode(const InputSection &Section, std::vector<Relocation> &Storage);

  /// See Architecture::callAddend().
  std::optional<int32_t> callAddend(const InputSection &Section,
                                    const Relocation &R) const;

  /// Makes a section that is no input's, and that no script line will match.
  InputSection &makeSection(llvm::StringRef Name, uint32_t Type, uint32_t Flags,
                            uint32_t Alignment = 4);
  /// Gives a section as many zero bytes as its size, to be written over.
  FieldWriter fill(InputSection &Section);

  /// Finds a file in the -L folders.
  std::optional<std::string> search(llvm::ArrayRef<std::string> Names) const;
  /// The same, but the current folder comes first, and is the last resort.
  std::string findFile(llvm::StringRef Name) const;
  /// Reads a file that lasts as long as the link, or reports why not.
  std::optional<llvm::MemoryBufferRef> open(llvm::StringRef Path);
  std::vector<llvm::sys::fs::UniqueID> FilesRead;

  // A phase reports all the errors that it can find; the link stops after it.
  void error(const llvm::Twine &Message);
  void error(llvm::Error E) { error(toString(std::move(E))); }
  void warn(const llvm::Twine &Message);
  bool failed() const { return !Errors.empty(); }
  /// Whether more errors would go unshown, and are not worth describing.
  bool hasEnoughErrors() const {
    std::lock_guard Guard(Reporting);
    return Errors.size() > MaxErrors;
  }
  llvm::Error takeErrors();

  // Memory that lasts as long as the link. No destructor is run.
  template <typename T> T &make(const T &Value) {
    return *new (Memory) T(Value);
  }
  template <typename T> llvm::MutableArrayRef<T> makeArray(size_t Count) {
    T *Items = Memory.Allocate<T>(Count);
    std::uninitialized_value_construct_n(Items, Count);
    return {Items, Count};
  }
  template <typename T>
  llvm::MutableArrayRef<T> keep(const std::vector<T> &Items) {
    return llvm::ArrayRef(Items).copy(Memory);
  }
  llvm::StringRef keep(llvm::StringRef Text) { return Text.copy(Memory); }
  llvm::StringRef save(const llvm::Twine &Text) { return keep(Text.str()); }

private:
  llvm::Expected<llvm::StringRef> read(int File, llvm::StringRef Path);

  static constexpr size_t MaxErrors = 20;

  Arena Memory;
  std::vector<std::unique_ptr<llvm::MemoryBuffer>> MappedFiles;
  llvm::DenseMap<llvm::CachedHashStringRef, Symbol *> SymbolsByName;
  std::vector<Relocation> Scratch;
  std::vector<std::string> Errors;
  mutable std::mutex Reporting; ///< Sections are relocated on several threads.
};

// For messages. (Diagnostics.cpp)

/// A symbol's name in quotes, demangled.
std::string quote(llvm::StringRef SymbolName);

/// "a.o:(.text+0x8)".
std::string describe(const InputSection &Section, uint32_t Offset);

/// The same, with the function or variable there, and the line of source.
std::string locate(const InputSection &Section, uint32_t Offset);

/// "main.o refers to 'puts'", for an archive member.
std::string whyLinked(const InputFile &Member);

/// A line that names a near miss for an undefined symbol, or nothing.
std::string hintAtMissing(const Context &Ctx, const Symbol &Missing);

} // namespace cpu0::linker

#endif
