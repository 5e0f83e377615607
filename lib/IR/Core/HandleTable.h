//===- HandleTable.h - What tracking handles refer to ---------------------===//
//
// An entry is reused with a new generation, so an old handle never matches.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_CORE_HANDLETABLE_H
#define CAIRN_LIB_IR_CORE_HANDLETABLE_H

#include "cairn/IR/Handle.h"

#include <vector>

namespace cairn::detail {

class HandleTable {
public:
  RawHandle track(void *object);
  /// Makes all handles to `object` stale. It need not have any.
  void release(const void *object);
  void *resolve(RawHandle handle) const;

private:
  struct Entry {
    void *object = nullptr;
    /// Starts above that of a default handle.
    uint32_t generation = 1;
  };

  std::vector<Entry> entries;
  std::vector<uint32_t> freeEntries;
  DenseMap<const void *, uint32_t> entryOf;
};

} // namespace cairn::detail

#endif // CAIRN_LIB_IR_CORE_HANDLETABLE_H
