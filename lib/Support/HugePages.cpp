//===- HugePages.cpp - Memory that faults in large steps ------------------===//

#include "Support/HugePages.h"
#include "llvm/Support/Alignment.h"

#include <chrono>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#include <unistd.h>
#endif

char *cairn::alignToHugePage(char *address) {
  return address +
         llvm::offsetToAlignedAddr(address, llvm::Align(hugePageSize));
}

void cairn::prefaultPages([[maybe_unused]] char *start,
                          [[maybe_unused]] char *end) {
#ifdef MADV_POPULATE_WRITE
  start += llvm::offsetToAlignedAddr(start, llvm::Align(::getpagesize()));
  if (start < end)
    ::madvise(start, llvm::alignDown(end - start, ::getpagesize()),
              MADV_POPULATE_WRITE);
#endif
}

#ifdef MADV_HUGEPAGE

static void advise(char *start, char *end, int advice) {
  start = cairn::alignToHugePage(start);
  if (start < end)
    ::madvise(start, llvm::alignDown(end - start, cairn::hugePageSize), advice);
}

/// Unlike the wall clock, this stands still while other threads run.
static std::chrono::nanoseconds threadTime() {
  timespec now = {};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return std::chrono::seconds(now.tv_sec) +
         std::chrono::nanoseconds(now.tv_nsec);
}

void cairn::adviseHugePages(char *start, char *end) {
  advise(start, end, MADV_HUGEPAGE);
}

bool cairn::tryHugePage(char *page, char *end) {
  constexpr auto costOfSmallPages = std::chrono::microseconds(1500);
  char *heapEnd = static_cast<char *>(::sbrk(0));
  if (page >= heapEnd && size_t(end - page) >= hugePageSize)
    adviseHugePages(page, page + hugePageSize);

  std::chrono::nanoseconds start = threadTime();
  *static_cast<volatile char *>(page) = 0;
  if (threadTime() - start < costOfSmallPages)
    return true;
  // The kernel gives out the pages that are ready first, so the next would be
  // slow too.
  advise(page, std::max(end, heapEnd), MADV_NOHUGEPAGE);
  return false;
}

#else

void cairn::adviseHugePages(char *, char *) {}
bool cairn::tryHugePage(char *, char *) { return false; }

#endif
