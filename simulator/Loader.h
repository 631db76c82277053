//===-- Loader.h - From a file to a machine that is ready -------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_LOADER_H
#define CPU0_SIMULATOR_LOADER_H

#include "linker/LoaderOptions.h"
#include "simulator/Machine.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace cpu0::sim {

/// An ELF file in the guest's memory. Whoever loads it keeps its bytes alive.
struct Module {
  llvm::MemoryBufferRef File;
  /// What to add to the file's addresses.
  uint32_t Bias = 0;
};

struct LoadOptions {
  /// By default these come from the ELF header, or from cpu0.config.
  std::optional<llvm::endianness> Order;
  std::optional<Cpu> Model;
  /// By default 256 MiB, or the reference core's 16 MiB for an image.
  std::optional<uint32_t> MemorySize;
  /// argv, from the program's name on.
  std::vector<std::string> Arguments;
  /// For a program that has shared libraries or can move.
  linker::LoaderOptions Linking;
  /// When the file is an object: all the files to load, as for the linker.
  std::vector<std::string> Objects;
};

struct Program {
  std::unique_ptr<Machine> Guest;
  /// None for an image.
  std::vector<Module> Modules;
  /// For an image: nothing said which byte order it has.
  bool OrderGuessed = false;
  /// Keeps alive the files of the modules that the loader itself opened.
  std::shared_ptr<void> Owner;
};

constexpr uint32_t ReferenceMemorySize = 16 << 20;

/// Loads an ELF executable with its libraries, objects, or a hex image.
llvm::Expected<Program> load(llvm::MemoryBufferRef File,
                             const LoadOptions &Options, Host &World);

/// Loads either as the reference core would have it: in flat RAM, to start at
/// address 0, with no host.
llvm::Expected<Program> loadAsImage(llvm::MemoryBufferRef File,
                                    const LoadOptions &Options, Host &World);

// The steps of loading ELF.

/// Makes a machine that suits an executable, and maps that.
llvm::Expected<Program> startLoading(Module File, const LoadOptions &Options,
                                     Host &World);
/// Maps a file's segments. Map.HeapStart is then the first free page.
llvm::Error mapModule(Program &P, Module File);
/// The parts of those two, for code that comes from no executable.
Program makeMachine(llvm::endianness Order, uint32_t ElfFlags,
                    const LoadOptions &Options, Host &World);
llvm::Error reserve(Machine &M, llvm::MemoryBufferRef For, uint64_t Start,
                    uint32_t Size, uint32_t SegmentFlags);
void findBootBlock(Machine &M, uint32_t WritableStart, uint32_t Size);
llvm::Error setEntry(Machine &M, llvm::MemoryBufferRef For, uint32_t Entry);
/// Sets up the stack, the heap and the boot block.
llvm::Error finishLoading(Program &P, llvm::ArrayRef<std::string> Arguments);

} // namespace cpu0::sim

#endif
