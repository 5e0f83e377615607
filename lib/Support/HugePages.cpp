//===- HugePages.cpp - Memory that faults in large steps ------------------===//

#include "Support/HugePages.h"

#include <memory>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

void cairn::adviseHugePages(void *start, size_t size) {
#ifdef MADV_HUGEPAGE
  if (std::align(hugePageSize, hugePageSize, start, size))
    ::madvise(start, size - size % hugePageSize, MADV_HUGEPAGE);
#endif
}
