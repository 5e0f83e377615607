//===- Arena.cpp - Bump allocation, with reuse ----------------------------===//

#include "Support/Arena.h"
#include "Support/HugePages.h"
#include "llvm/Support/MemAlloc.h"

using namespace cairn;

/// Large, so that little of a slab is outside its huge pages. The part that is
/// never touched costs nothing.
static constexpr size_t maxSlabSize = 16 * hugePageSize;
/// Small pages are faulted in so many at a time that they are still in the
/// cache when they are used.
static constexpr size_t bytesAtOnce = size_t(128) * 1024;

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
    end = next;
    poison(next, nextSlabSize);
    nextSlabSize = std::min(nextSlabSize * 2, maxSlabSize);
  }
  while (size > size_t(end - next))
    takePages();
  return bump(size);
}

void Arena::takePages() {
  char *start = end;
  if (likesHugePages && alignToHugePage(start) == start &&
      size_t(slabEnd - start) >= hugePageSize) {
    __asan_unpoison_memory_region(start, alignment);
    likesHugePages = tryHugePage(start, slabEnd);
  }
  end = std::min({start + bytesAtOnce, alignToHugePage(start + 1), slabEnd});
  // A small input would not use most of its first slab.
  if (slabs.size() > 1)
    prefaultPages(start, end);
}
