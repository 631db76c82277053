//===-- ObjectLoader.h - Objects straight into memory -----------*- C++ -*-===//
//
// As LLVM's RuntimeDyld does for a JIT. No executable is made: each section is
// copied to memory that the caller provides, and relocated there. The address
// written to is the host's, while the formulas use the address run at.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_LINKER_OBJECTLOADER_H
#define CPU0_LINKER_OBJECTLOADER_H

#include "linker/Context.h"

namespace cpu0::linker {

class ObjectLoader {
public:
  /// Returns zeroed host memory for the bytes that the program will see at an
  /// address, with the given PF_ permissions.
  using Allocator = llvm::function_ref<llvm::Expected<uint8_t *>(
      uint32_t Address, uint32_t Size, uint32_t Permissions)>;

  explicit ObjectLoader(Options Opts) : Ctx(std::move(Opts)) {}

  /// Reads the objects, resolves their symbols, and chooses the addresses.
  llvm::Error open();

  /// Writes and relocates each segment.
  llvm::Error load(Allocator Allocate);

  /// The same program as an ELF file, from which a debugger reads symbols and
  /// source lines; a JIT hands one to GDB in the same way.
  llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> describe();

  llvm::endianness endian() const { return Ctx.Endian; }
  uint16_t machine() const { return Ctx.Machine; }
  uint32_t flags() const { return Ctx.Flags; }
  uint32_t entry() const { return Ctx.Entry; }

private:
  Context Ctx;
};

} // namespace cpu0::linker

#endif
