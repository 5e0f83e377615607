//===- NameStack.h - A hashed stack of short names ------------------------===//
//
// Names in text are scoped, so the tables that hold them only ever lose their
// newest entries. With chains that lead from new to old, leaving a scope costs
// one store for each name, and leaves no tombstones.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TEXT_PARSE_NAMESTACK_H
#define CAIRN_LIB_TEXT_PARSE_NAMESTACK_H

#include "Support/WordHash.h"

#include <vector>

namespace cairn {

/// Gives each name its position as an index. Does not copy the text.
class NameStack {
public:
  static constexpr uint32_t none = UINT32_MAX;

  uint32_t size() const { return entries.size(); }
  StringRef operator[](uint32_t index) const { return entries[index].name; }

  /// The newest entry with that name, or `none`.
  uint32_t find(StringRef name) const { return find(name, hashOf(name)); }
  uint32_t push(StringRef name) { return push(name, hashOf(name)); }
  /// A name that was not there gets the index that was `size()`.
  uint32_t findOrPush(StringRef name) {
    uint32_t hash = hashOf(name);
    uint32_t index = find(name, hash);
    return index != none ? index : push(name, hash);
  }

  void truncate(uint32_t newSize) {
    for (; size() > newSize; entries.pop_back())
      buckets[entries.back().hash & mask] = entries.back().older;
  }

private:
  /// The bits of `mask` hold one more than the index of an entry, or zero. The
  /// others are the union of those bits of each hash in the chain from there,
  /// which spares most new names a visit to old entries that have left the
  /// cache.
  using Link = uint32_t;

  struct Entry {
    StringRef name;
    uint32_t hash;
    Link older;
  };

  /// The last two characters are only added, so names that count up fall in
  /// neighbouring buckets, and a large table is walked in order.
  static uint32_t hashOf(StringRef name) {
    uint64_t last = lastWordOf(name);
    uint64_t stem = mixWord(mixWord(hashLeadingWords(name), last << 16), 0);
    return uint32_t(stem + uint8_t(last >> 48) * 11 + (last >> 56));
  }

  uint32_t find(StringRef name, uint32_t hash) const {
    for (Link link = buckets[hash & mask];
         link != 0 && (hash & ~link & ~mask) == 0;) {
      uint32_t index = (link & mask) - 1;
      const Entry &entry = entries[index];
      if (entry.hash == hash && areEqualByWords(entry.name, name))
        return index;
      link = entry.older;
    }
    return none;
  }
  uint32_t push(StringRef name, uint32_t hash) {
    uint32_t index = size();
    if (index > mask / 2)
      grow();
    entries.push_back({name, hash, startChain(index, hash)});
    return index;
  }
  /// Puts an entry first in its bucket, and returns the link that was there.
  Link startChain(uint32_t index, uint32_t hash) {
    Link &first = buckets[hash & mask];
    return std::exchange(first, ((first | hash) & ~mask) | (index + 1));
  }
  LLVM_ATTRIBUTE_NOINLINE void grow() {
    mask = mask * 2 + 1;
    buckets.assign(size_t(mask) + 1, 0);
    for (auto [index, entry] : llvm::enumerate(entries))
      entry.older = startChain(index, entry.hash);
  }

  uint32_t mask = 63;
  std::vector<Link> buckets = std::vector<Link>(64);
  std::vector<Entry> entries;
};

} // namespace cairn

#endif // CAIRN_LIB_TEXT_PARSE_NAMESTACK_H
