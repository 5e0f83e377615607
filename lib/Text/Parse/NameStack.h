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

/// Gives each name its position as an index. The text must outlive its entry.
class NameStack {
public:
  static constexpr uint32_t none = UINT32_MAX;

  uint32_t size() const { return entries.size(); }

  /// The newest entry with that name, or `none`.
  uint32_t find(StringRef name) const {
    return isShort(name.size()) ? find(keyOfShort(name)) : findLong(name);
  }
  uint32_t push(StringRef name) {
    return push(isShort(name.size()) ? keyOfShort(name) : keyOfLong(name));
  }
  /// A name that was not there gets the index that was `size()`.
  uint32_t findOrPush(StringRef name) {
    if (!isShort(name.size()))
      return findOrPushLong(name);
    Key key = keyOfShort(name);
    uint32_t index = find(key);
    return index != none ? index : push(key);
  }

  void truncate(uint32_t newSize) {
    for (; size() > newSize; entries.pop_back())
      buckets[entries.back().key.hash & mask] = entries.back().older;
  }

private:
  /// The bits of `mask` hold one more than the index of an entry, or zero. The
  /// others are the union of those bits of each hash in the chain from there,
  /// which spares most new names a visit to old entries that have left the
  /// cache.
  using Link = uint32_t;

  /// A short name is held whole, which spares a visit to text that may have
  /// left the cache. For a longer one, `word` is its address.
  struct Key {
    uint64_t word;
    uint32_t size;
    uint32_t hash;
  };
  struct Entry {
    Key key;
    Link older;
  };

  static bool isShort(size_t size) { return size <= sizeof(uint64_t); }
  /// The last two characters are only added, so names that count up fall in
  /// neighbouring buckets, and a large table is walked in order.
  static uint32_t hashOf(uint64_t leading, uint64_t last) {
    uint64_t stem = mixWord(mixWord(leading, last << 16), 0);
    return uint32_t(stem + uint8_t(last >> 48) * 11 + (last >> 56));
  }
  static Key keyOfShort(StringRef name) {
    uint64_t word = lastWordOf(name);
    return {word, uint32_t(name.size()), hashOf(name.size(), word)};
  }
  static Key keyOfLong(StringRef name) {
    return {reinterpret_cast<uintptr_t>(name.data()), uint32_t(name.size()),
            hashOf(hashLeadingWords(name), lastWordOf(name))};
  }
  static StringRef textOfLong(Key key) {
    return {reinterpret_cast<const char *>(key.word), key.size};
  }

  LLVM_ATTRIBUTE_ALWAYS_INLINE uint32_t find(Key key) const {
    for (Link link = buckets[key.hash & mask];
         link != 0 && (key.hash & ~link & ~mask) == 0;) {
      uint32_t index = (link & mask) - 1;
      const Entry &entry = entries[index];
      if (entry.key.hash == key.hash && entry.key.size == key.size &&
          (isShort(key.size)
               ? entry.key.word == key.word
               : areEqualByWords(textOfLong(entry.key), textOfLong(key))))
        return index;
      link = entry.older;
    }
    return none;
  }
  LLVM_ATTRIBUTE_NOINLINE uint32_t findLong(StringRef name) const {
    return find(keyOfLong(name));
  }
  LLVM_ATTRIBUTE_NOINLINE uint32_t findOrPushLong(StringRef name) {
    Key key = keyOfLong(name);
    uint32_t index = find(key);
    return index != none ? index : push(key);
  }
  LLVM_ATTRIBUTE_NOINLINE uint32_t push(Key key) {
    uint32_t index = size();
    if (index > mask / 2)
      grow();
    entries.push_back({key, startChain(index, key.hash)});
    return index;
  }
  /// Puts an entry first in its bucket, and returns the link that was there.
  Link startChain(uint32_t index, uint32_t hash) {
    Link &first = buckets[hash & mask];
    return std::exchange(first, ((first | hash) & ~mask) | (index + 1));
  }
  LLVM_ATTRIBUTE_NOINLINE void grow() {
    mask = mask * 4 + 3;
    entries.reserve(mask / 2 + 1);
    buckets.assign(size_t(mask) + 1, 0);
    for (auto [index, entry] : llvm::enumerate(entries))
      entry.older = startChain(index, entry.key.hash);
  }

  uint32_t mask = 63;
  std::vector<Link> buckets = std::vector<Link>(64);
  SmallVector<Entry, 0> entries;
};

} // namespace cairn

#endif // CAIRN_LIB_TEXT_PARSE_NAMESTACK_H
