//===- HugePages.h - Memory that faults in large steps --------------------===//
//
// On large inputs, faulting memory in 4 KiB at a time costs as much as parsing,
// and a huge page usually takes a tenth of the time of its small ones. But it
// takes eight times theirs where the kernel must first compact memory, or get
// it back from a hypervisor. Only trying tells which it is.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_SUPPORT_HUGEPAGES_H
#define CAIRN_LIB_SUPPORT_HUGEPAGES_H

#include <cstddef>

namespace cairn {

inline constexpr size_t hugePageSize = size_t(2) << 20;

/// The first boundary between huge pages that is not before `address`.
char *alignToHugePage(char *address);

/// Asks the system for huge pages wherever one lies wholly in the range.
void adviseHugePages(char *start, char *end);

/// Faults in the memory at `page`, whose contents must not matter: as a huge
/// page, unless it is in the heap, where that is left to the program. If that
/// was slow, returns false, and asks for small pages from there to `end`, or to
/// the end of the heap.
bool tryHugePage(char *page, char *end);

/// Faults in the small pages that lie wholly in the range, with one call, which
/// is cheaper than a fault for each.
void prefaultPages(char *start, char *end);

} // namespace cairn

#endif // CAIRN_LIB_SUPPORT_HUGEPAGES_H
