//===- Lanes.h - Where each lane of a result comes from -------------------===//
//
// Many vector ops only move lanes. This describes them all in one way, so that
// one fold and one lowering serve them.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_VECTOR_IR_LANES_H
#define CAIRN_LIB_DIALECT_VECTOR_IR_LANES_H

#include "Dialect/Vector/IR/Utils.h"

namespace cairn::vector {

/// A lane of an operand, counted in row-major order. A scalar has one lane.
struct LaneSource {
  /// Null for poison.
  Value value;
  int64_t lane = 0;
};

/// The source of each lane of `result`. Empty if its op does more than move
/// lanes, if a position is dynamic or a vector scalable, or if `result` has
/// more than `maxLanes` lanes.
std::optional<SmallVector<LaneSource>> laneSourcesOf(Value result,
                                                     int64_t maxLanes);

/// The ops that `laneSourcesOf` knows.
ArrayRef<const OpDef *> laneMovingOps();

/// One for a scalar.
inline int64_t numLanesOf(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector ? vector.numElements() : 1;
}

} // namespace cairn::vector

#endif // CAIRN_LIB_DIALECT_VECTOR_IR_LANES_H
