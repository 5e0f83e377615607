//===- Simplify.h - Simplifying maps with their operands ------------------===//
//
// A map says more once its operands are known: they may be constants, repeats,
// results of other maps, or counters whose range is fixed.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_AFFINE_IR_SIMPLIFY_H
#define CAIRN_LIB_DIALECT_AFFINE_IR_SIMPLIFY_H

#include "Dialect/Affine/IR/Utils.h"

namespace cairn::affine {

/// A map and its operands, apart from any op, so that both can be changed.
struct MapDraft {
  explicit MapDraft(AppliedMap applied)
      : map(applied.map), operands(applied.operands.vec()) {}
  MapDraft(AffineMap map, ValueRange operands)
      : map(map), operands(operands.vec()) {}

  bool operator==(const MapDraft &) const = default;

  /// Turns dimensions that are symbols for `user` into symbols, and the reverse
  /// where needed; then drops unused, repeated and constant operands.
  void normalize(Operation *user);
  /// Substitutes the `affine.apply` ops that define operands, as long as the
  /// map stays small; then normalizes, and collects like terms.
  void compose(Operation *user);
  /// Settles the divisions and remainders that the ranges of counters decide.
  void useCounterRanges();
  /// For a map whose greatest or least result is taken: drops those that the
  /// ranges of counters rule out.
  void dropDominatedResults(bool takesMax);
  void dropRepeatedResults();

  AffineMap map;
  SmallVector<Value, 6> operands;
};

/// How many parts the results have. Growing a map past `maxComposedSize` is not
/// worth the time that a chain of such steps would take.
size_t sizeOf(AffineMap map);
inline constexpr size_t maxComposedSize = 256;

} // namespace cairn::affine

#endif // CAIRN_LIB_DIALECT_AFFINE_IR_SIMPLIFY_H
