//===-- Arena.h - Memory that lasts as long as a link -----------*- C++ -*-===//
//
// A large link spends much of its time in page faults and TLB misses. So the
// slabs double in size, and the large ones ask for huge pages.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_LINKER_ARENA_H
#define CPU0_LINKER_ARENA_H

#include "llvm/Support/Allocator.h"
#include <sys/mman.h>

namespace cpu0::linker {

// NOLINTBEGIN(readability-identifier-naming): LLVM chooses the names.
struct SlabSource : llvm::AllocatorBase<SlabSource> {
  static constexpr size_t HugePage = 2 << 20;

  static size_t alignmentFor(size_t Size) {
    return Size < HugePage ? alignof(std::max_align_t) : HugePage;
  }

  void *Allocate(size_t Size, size_t) {
    void *Slab = llvm::allocate_buffer(Size, alignmentFor(Size));
#ifdef MADV_HUGEPAGE
    if (Size >= HugePage)
      madvise(Slab, Size, MADV_HUGEPAGE);
#endif
    return Slab;
  }

  void Deallocate(const void *Slab, size_t Size, size_t) {
    llvm::deallocate_buffer(const_cast<void *>(Slab), Size, alignmentFor(Size));
  }
};
// NOLINTEND(readability-identifier-naming)

using Arena = llvm::BumpPtrAllocatorImpl<SlabSource, /*SlabSize=*/1 << 18,
                                         /*SizeThreshold=*/1 << 18,
                                         /*GrowthDelay=*/2>;

} // namespace cpu0::linker

#endif
