//===- AttributeCache.cpp - Attributes that are costly to build again -----===//

#include "IR/Builtin/AttributeCache.h"

#include "IR/Core/ContextImpl.h"

using namespace cairn;

Attribute cairn::cachedAttribute(Context &context, AttributeCacheKey key,
                                 function_ref<Attribute()> build) {
  auto &cache = context.impl().thread().cachedAttributes;
  if (Attribute known = cache.lookup(key))
    return known;
  // `build` may use the cache too, so no place in it is held across the call.
  Attribute built = build();
  cache[key] = built;
  return built;
}
