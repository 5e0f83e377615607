//===- SideTable.h - Data beside ops, values or blocks --------------------===//
//
// A vector indexed by id, in pages, so that a table over one function costs
// nothing for the rest of the module. Ids are never reused, so an entry cannot
// be mistaken for that of an erased object. Entries never move.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_SIDETABLE_H
#define CAIRN_IR_SIDETABLE_H

#include "cairn/IR/Operation.h"

#include <array>
#include <memory>

namespace cairn {

/// Maps an `Operation *`, a `Block *` or a `Value` to a `T`, which starts
/// value-initialised. Even reading is for one thread at a time.
template <typename Key, typename T>
class SideTable {
public:
  T &operator[](Key key) {
    uint64_t id = idOf(key);
    Recent &entry = recent[id / pageSize % recentCount];
    if (LLVM_UNLIKELY(entry.number != id / pageSize))
      return makeRoom(id);
    return (*entry.page)[id % pageSize];
  }

  /// Reads without making room.
  T lookup(Key key) const {
    uint64_t id = idOf(key);
    const Recent &entry = recent[id / pageSize % recentCount];
    if (LLVM_UNLIKELY(entry.number != id / pageSize))
      return search(id);
    return (*entry.page)[id % pageSize];
  }
  /// Null unless the entry is on a page that was used lately. For callers that
  /// are too hot to afford a call.
  const T *findRecent(Key key) const {
    uint64_t id = idOf(key);
    const Recent &entry = recent[id / pageSize % recentCount];
    return entry.number == id / pageSize ? &(*entry.page)[id % pageSize]
                                         : nullptr;
  }

  void clear() {
    pages.clear();
    recent.fill({});
  }

private:
  static constexpr uint64_t pageSize = 128;
  static constexpr uint64_t recentCount = 8;
  using Page = std::array<T, pageSize>;

  struct Recent {
    uint64_t number = UINT64_MAX;
    Page *page = nullptr;
  };

  static uint64_t idOf(Key key) {
    if constexpr (std::is_pointer_v<Key>)
      return key->id();
    else
      return key.id();
  }

  LLVM_ATTRIBUTE_NOINLINE T &makeRoom(uint64_t id) {
    std::unique_ptr<Page> &page = pages[id / pageSize];
    if (!page)
      page = std::make_unique<Page>();
    recent[id / pageSize % recentCount] = {id / pageSize, page.get()};
    return (*page)[id % pageSize];
  }
  LLVM_ATTRIBUTE_NOINLINE T search(uint64_t id) const {
    auto found = pages.find(id / pageSize);
    if (found == pages.end())
      return T();
    recent[id / pageSize % recentCount] = {id / pageSize, found->second.get()};
    return (*found->second)[id % pageSize];
  }

  llvm::SmallDenseMap<uint64_t, std::unique_ptr<Page>, 4> pages;
  mutable std::array<Recent, recentCount> recent;
};

} // namespace cairn

#endif // CAIRN_IR_SIDETABLE_H
