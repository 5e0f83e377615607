//===- Folds.cpp - Folds of math ops --------------------------------------===//

#include "Dialect/Arith/Hooks.h"
#include "Dialect/Math/Hooks.h"

using namespace cairn;

Operation *math::materializeConstant(Builder &builder, Attribute value,
                                     Type type) {
  return arith::materializeConstant(builder, value, type);
}
