//===- NameStack.h - A hashed stack of short names ------------------------===//
//
// Names in text are scoped, so the tables that hold them only ever lose their
// newest entries. With chains that lead from new to old, leaving a scope costs
// one store for each name, and leaves no tombstones.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TEXT_NAMESTACK_H
#define CAIRN_LIB_TEXT_NAMESTACK_H

#include "cairn/Support/LLVM.h"

#include <cstring>
#include <vector>

namespace cairn {

/// Gives each name its position as an index. Does not copy the text.
class NameStack {
public:
  static constexpr uint32_t none = UINT32_MAX;

  uint32_t size() const { return entries.size(); }
  StringRef operator[](uint32_t index) const { return entries[index].name; }

  /// The newest entry with that name, or `none`.
  uint32_t find(StringRef name) const {
    uint32_t hash = hashOf(name);
    uint32_t index = buckets[hash & mask];
    while (index != none &&
           (entries[index].hash != hash || entries[index].name != name))
      index = entries[index].older;
    return index;
  }

  uint32_t push(StringRef name) {
    if (entries.size() > mask / 2)
      grow();
    entries.push_back({name, hashOf(name), none});
    link(size() - 1);
    return size() - 1;
  }

  void truncate(uint32_t newSize) {
    for (; size() > newSize; entries.pop_back())
      buckets[entries.back().hash & mask] = entries.back().older;
  }

private:
  struct Entry {
    StringRef name;
    uint32_t hash;
    uint32_t older;
  };

  template <typename Word>
  static uint64_t load(const char *position) {
    Word word;
    std::memcpy(&word, position, sizeof(word));
    return word;
  }
  static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 32;
  }
  /// Reads whole words, the last of which may overlap the one before.
  static uint32_t hashOf(StringRef name) {
    const char *text = name.data();
    size_t size = name.size();
    uint64_t hash = size;
    uint64_t last = 0;
    if (size >= 8) {
      for (size_t offset = 0; offset + 8 < size; offset += 8)
        hash = mix(hash, load<uint64_t>(text + offset));
      last = load<uint64_t>(text + size - 8);
    } else if (size >= 4) {
      last = load<uint32_t>(text) | load<uint32_t>(text + size - 4) << 32;
    } else if (size != 0) {
      last = load<uint8_t>(text) << 8 | load<uint8_t>(text + size / 2) << 16 |
             load<uint8_t>(text + size - 1) << 24;
    }
    return uint32_t(mix(mix(hash, last), 0));
  }

  void link(uint32_t index) {
    Entry &entry = entries[index];
    entry.older = std::exchange(buckets[entry.hash & mask], index);
  }
  LLVM_ATTRIBUTE_NOINLINE void grow() {
    mask = mask * 2 + 1;
    buckets.assign(size_t(mask) + 1, none);
    for (uint32_t index = 0; index != size(); ++index)
      link(index);
  }

  uint32_t mask = 63;
  std::vector<uint32_t> buckets = std::vector<uint32_t>(64, none);
  std::vector<Entry> entries;
};

} // namespace cairn

#endif // CAIRN_LIB_TEXT_NAMESTACK_H
