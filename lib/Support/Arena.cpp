//===- Arena.cpp - Bump allocation, with reuse ----------------------------===//

#include "Support/Arena.h"
#include "llvm/Support/MemAlloc.h"

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

using namespace cairn;

static constexpr size_t hugePageSize = size_t(2) << 20;

static size_t slabAlignment(size_t size) {
  return size >= hugePageSize ? hugePageSize : Arena::alignment;
}

Arena::~Arena() {
  for (MutableArrayRef<char> slab : slabs) {
    __asan_unpoison_memory_region(slab.data(), slab.size());
    llvm::deallocate_buffer(slab.data(), slab.size(),
                            slabAlignment(slab.size()));
  }
}

char *Arena::addSlab(size_t size) {
  auto *slab =
      static_cast<char *>(llvm::allocate_buffer(size, slabAlignment(size)));
#ifdef MADV_HUGEPAGE
  // On large inputs, page faults would otherwise cost as much as parsing.
  if (size >= hugePageSize)
    ::madvise(slab, size, MADV_HUGEPAGE);
#endif
  slabs.emplace_back(slab, size);
  return slab;
}

void *Arena::allocateLarge(size_t size) {
  if (void *reused = pop(largeLists[llvm::Log2_64_Ceil(size)], size))
    return reused;
  return bump(size);
}

void *Arena::allocateInNewSlab(size_t size) {
  // A big piece gets a slab to itself, so that the current one is not wasted.
  if (size > nextSlabSize / 4)
    return addSlab(size);

  next = addSlab(nextSlabSize);
  end = next + nextSlabSize;
  __asan_poison_memory_region(next, nextSlabSize);
  nextSlabSize = std::min(nextSlabSize * 2, hugePageSize);
  return bump(size);
}
