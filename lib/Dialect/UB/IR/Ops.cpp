//===- Ops.cpp - Poison as a constant -------------------------------------===//

#include "Dialect/UB/Hooks.h"
#include "cairn/IR/Builder.h"

using namespace cairn;

Operation *ub::materializeConstant(Builder &builder, Attribute value,
                                   Type type) {
  if (!isa<PoisonAttr>(value))
    return nullptr;
  return builder.create(PoisonOp::definition, type, {}, value);
}
