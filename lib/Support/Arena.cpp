//===- Arena.cpp - Bump allocation, with reuse ----------------------------===//

#include "Support/Arena.h"
#include "Support/HugePages.h"
#include "llvm/Support/MemAlloc.h"

using namespace cairn;

/// Large, so that little of a slab is outside its huge pages. The part that is
/// never touched costs nothing.
static constexpr size_t maxSlabSize = 16 * hugePageSize;

Arena::~Arena() {
  for (MutableArrayRef<char> slab : slabs) {
    __asan_unpoison_memory_region(slab.data(), slab.size());
    llvm::deallocate_buffer(slab.data(), slab.size(), alignment);
  }
}

char *Arena::addSlab(size_t size) {
  auto *slab = static_cast<char *>(llvm::allocate_buffer(size, alignment));
  slabs.emplace_back(slab, size);
  return slab;
}

void *Arena::allocateLarge(size_t size) {
  if (void *reused = pop(largeLists[llvm::Log2_64_Ceil(size)], size))
    return reused;
  return bump(size);
}

void *Arena::growAndBump(size_t size) {
  if (size > size_t(slabEnd - next)) {
    // A big piece gets its own slab, so that the current one is not wasted.
    if (size > nextSlabSize / 4)
      return addSlab(size);

    next = addSlab(nextSlabSize);
    slabEnd = next + nextSlabSize;
    end = std::min(alignToHugePage(next), slabEnd);
    poison(next, nextSlabSize);
    nextSlabSize = std::min(nextSlabSize * 2, maxSlabSize);
  }
  while (size > size_t(end - next))
    takeHugePage();
  return bump(size);
}

void Arena::takeHugePage() {
  if (likesHugePages && size_t(slabEnd - end) >= hugePageSize) {
    __asan_unpoison_memory_region(end, alignment);
    likesHugePages = tryHugePage(end, slabEnd);
    end += hugePageSize;
  } else {
    end = slabEnd;
  }
}
