//===- Packer.h - Offsets for buffers whose lifetimes are known -----------===//
//
// Plain data in, offsets out. Two items that are live at the same time get no
// byte in common. The problem is NP-hard, so there is a quick packer, and a
// search for when that is not enough. Work is counted in steps and never in
// time, so the answer is the same on every run.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MEMORY_PACK_PACKER_H
#define CAIRN_LIB_MEMORY_PACK_PACKER_H

#include "cairn/Support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"

#include <optional>
#include <vector>

namespace cairn::packing {

struct Item {
  bool overlaps(const Item &other) const {
    return first <= other.last && other.first <= last;
  }

  /// When it is live. Both ends are included.
  unsigned first = 0, last = 0;
  /// The sizes and alignments of a problem must add up to less than 2^62.
  uint64_t size = 0;
  uint64_t alignment = 1;
  /// Whether its offset must be zero. No two such items may overlap.
  bool isAtBottom = false;
};

struct Packing {
  std::vector<uint64_t> offsets;
  /// The end of the highest item.
  uint64_t size = 0;
};

/// The most bytes that are live at once. No packing is smaller.
struct Peak {
  uint64_t bytes = 0;
  /// The first time at which they are.
  unsigned time = 0;
};
Peak findPeak(ArrayRef<Item> items);

/// Takes near-linear time, and usually comes close to the peak.
Packing pack(ArrayRef<Item> items);

/// Searches for a packing within `capacity`, for about so many steps. Returns
/// the smallest one that it has found, whether or not that fits.
Packing packWithin(ArrayRef<Item> items, uint64_t capacity, uint64_t steps);

} // namespace cairn::packing

#endif // CAIRN_LIB_MEMORY_PACK_PACKER_H
