//===- AttributeCache.h - Attributes that are costly to build again -------===//
//
// Interning makes equal attributes one, but to find a composite attribute it
// must first build all of its parts. Code that needs the same one for many ops,
// such as the indexing maps of a convolution, keeps it here under a short key.
// Each thread has a cache of its own in each context, so no lock is taken.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_BUILTIN_ATTRIBUTECACHE_H
#define CAIRN_LIB_IR_BUILTIN_ATTRIBUTECACHE_H

#include "cairn/IR/Attribute.h"

#include <tuple>

namespace cairn {

/// The address of something that says what is cached, and two words that the
/// attribute depends on: numbers, or the addresses of interned nodes.
using AttributeCacheKey = std::tuple<const void *, uintptr_t, uintptr_t>;

/// What `build` returned when it was first called for `key`.
Attribute cachedAttribute(Context &context, AttributeCacheKey key,
                          function_ref<Attribute()> build);

} // namespace cairn

#endif // CAIRN_LIB_IR_BUILTIN_ATTRIBUTECACHE_H
