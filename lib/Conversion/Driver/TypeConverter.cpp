//===- TypeConverter.cpp - Which type takes the place of which ------------===//

#include "cairn/Conversion/TypeConverter.h"

using namespace cairn;

TypeConverter::~TypeConverter() = default;

Type TypeConverter::computeAndRemember(Type type) {
  // `compute` may add entries, so no reference into the map is held over it.
  Type converted = compute(type);
  known[type] = converted;
  return converted;
}
