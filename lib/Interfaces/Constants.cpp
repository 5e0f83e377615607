//===- Constants.cpp - Values known at compile time -----------------------===//

#include "cairn/Interfaces/Constants.h"

using namespace cairn;

std::optional<int64_t> cairn::constantInt(Attribute attribute) {
  auto integer = dyn_cast<IntegerAttr>(attribute);
  if (!integer)
    return std::nullopt;
  if (integer.type().bitWidth() <= 64)
    return integer.sext();
  return integer.value().trySExtValue();
}
