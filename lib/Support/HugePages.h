//===- HugePages.h - Memory that faults in large steps --------------------===//
//
// On large inputs, faulting memory in 4 KiB at a time costs as much as parsing.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_SUPPORT_HUGEPAGES_H
#define CAIRN_LIB_SUPPORT_HUGEPAGES_H

#include <cstddef>

namespace cairn {

inline constexpr size_t hugePageSize = size_t(2) << 20;

/// Asks the system for huge pages wherever one lies wholly in the range.
void adviseHugePages(void *start, size_t size);

} // namespace cairn

#endif // CAIRN_LIB_SUPPORT_HUGEPAGES_H
