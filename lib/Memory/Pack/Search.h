//===- Search.h - The exact search for a packing --------------------------===//

#ifndef CAIRN_LIB_MEMORY_PACK_SEARCH_H
#define CAIRN_LIB_MEMORY_PACK_SEARCH_H

#include "Memory/Pack/Packer.h"

namespace cairn::packing {

/// Moves the items of `packing` so that they fit in `capacity`, and returns
/// whether that worked. Parts of the problem that fit already stay as they are.
/// Takes the steps that it spends off `steps`.
bool searchWithin(ArrayRef<Item> items, uint64_t capacity, int64_t &steps,
                  Packing &packing);

} // namespace cairn::packing

#endif // CAIRN_LIB_MEMORY_PACK_SEARCH_H
