//===-- Region.h - Translating the code near an address ---------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_TRANSLATOR_REGION_H
#define CPU0_SIMULATOR_TRANSLATOR_REGION_H

#include "simulator/translator/HostState.h"
#include "llvm/ADT/DenseSet.h"

namespace cpu0::sim::host {

/// A place where host code may stop: a call to the way out, or a load or store
/// that may raise a signal.
struct Exit {
  uint32_t HostAddress;
  /// Where the guest goes on. A block is charged for whole as it starts, so
  /// the instructions from here to ChargedTo are given back.
  uint32_t Pc, ChargedTo;
  /// True if only a translation of Pc is lacking. Otherwise the instruction
  /// there needs the interpreter, or the fuel has run out.
  bool Unlinked = false;
};

/// A jump or call to code that has no translation yet.
struct Link {
  uint32_t Target;
  /// The host instruction ends here, in its 32-bit displacement.
  uint32_t HostEnd;
};

struct RegionOptions {
  /// Keep Processor::Counts too, which costs time.
  bool CountKinds = false;
  /// Take in code that has never run, too.
  bool Eager = false;
  /// Loads and stores that have been seen to reach a port.
  llvm::DenseSet<uint32_t> PortUsers;
  /// Instructions that the program has overwritten, which stay interpreted.
  llvm::DenseSet<uint32_t> Rewritten;
};

struct Region {
  struct Block {
    uint32_t Start, End, HostAddress;
  };
  std::vector<Block> Blocks;
  /// In order of host address.
  std::vector<Exit> Exits;
  std::vector<Link> Links;
};

/// Translates the blocks that direct jumps lead to from \p Root, stopping at
/// those that have an entry. Host code stops by calling \p WayOut.
Region translateRegion(x86::Assembler &Asm, Machine &M, uint32_t Root,
                       const RegionOptions &Options, uintptr_t WayOut);

} // namespace cpu0::sim::host

#endif
