//===-- DynamicLoader.h - Linking at load time ------------------*- C++ -*-===//
//
// What ld.so does on Linux, done here by the host: find the libraries, choose
// their addresses, and apply the relocations that the linker had to leave.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_LINKER_DYNAMICLOADER_H
#define CPU0_LINKER_DYNAMICLOADER_H

#include "linker/Architecture.h"
#include "linker/ElfFile.h"
#include "linker/Explanation.h"
#include "linker/LoaderOptions.h"
#include "llvm/ADT/DenseMap.h"
#include <deque>

namespace cpu0::linker {

/// The executable or a library.
struct LoadedModule {
  llvm::MemoryBufferRef File;
  ElfFile Elf;
  const LoadedModule *NeededBy = nullptr;
  std::vector<const LoadedModule *> Needs;
  uint32_t Base = 0; ///< What to add to the addresses in the file.

  llvm::StringRef name() const { return File.getBufferIdentifier(); }
  uint32_t threadLocalBlock() const;
  /// Looks a name up in the module's hash table.
  const ElfSymbol *find(llvm::StringRef Name) const;
};

/// Bytes that the caller must write to the running program's memory.
struct Write {
  uint32_t Address;
  std::vector<uint8_t> Bytes;
};

class DynamicLoader {
public:
  explicit DynamicLoader(LoaderOptions Options) : Options(std::move(Options)) {}

  /// Step 1: finds the libraries, and gives each module its base.
  llvm::Error open(llvm::MemoryBufferRef Program);

  /// Step 2 is the caller's: to map these modules' segments, and to make the
  /// bytes of libraryList() readable.
  const std::deque<LoadedModule> &modules() const { return Modules; }
  Write libraryList() const;

  /// Step 3: relocates them in \p Memory, which starts at address 0.
  llvm::Error relocateAll(llvm::MutableArrayRef<uint8_t> Memory);

  /// Binds a function at its first call, for the lazy stub at \p Stub.
  llvm::Expected<Write> bind(uint32_t Stub);

private:
  struct Definition {
    const LoadedModule *Module = nullptr;
    const ElfSymbol *Symbol = nullptr;
  };

  llvm::Error addModule(llvm::MemoryBufferRef File,
                        const LoadedModule *NeededBy);
  llvm::Error addLibrariesOf(LoadedModule &Module);
  llvm::Error chooseBases();
  Definition lookUp(llvm::StringRef Name, const RelocationKind &Kind) const;
  llvm::Expected<Definition> resolve(const LoadedModule &Module,
                                     ElfRelocation R) const;
  llvm::Error apply(const LoadedModule &Module, ElfRelocation R,
                    uint8_t *Place);
  llvm::Error relocateOne(const LoadedModule &Module, ElfRelocation R,
                          bool IsLazy, llvm::MutableArrayRef<uint8_t> Memory);
  llvm::Error copyVariable(ElfRelocation R,
                           llvm::MutableArrayRef<uint8_t> Memory);
  void publishLibraries(llvm::MutableArrayRef<uint8_t> Memory) const;

  // (ExplainLoad.cpp)
  Explanation::Patch *notePatch(const LoadedModule &Module, ElfRelocation R,
                                const Definition &Found);
  void explainModules();

  LoaderOptions Options;
  const Architecture *Arch = nullptr;
  std::deque<LoadedModule>
      Modules; ///< In the order in which they are searched.
  llvm::StringMap<const LoadedModule *> ByName;
  std::vector<std::unique_ptr<llvm::MemoryBuffer>> Buffers;
  uint32_t End = 0; ///< The first page after the modules.

  struct Unbound {
    const LoadedModule *Module;
    ElfRelocation Slot;
  };
  llvm::DenseMap<uint64_t, Unbound> ByStub;

  Explanation Story;
  std::optional<Disassembly> Code;
};

} // namespace cpu0::linker

#endif
