//===- IntegerRanges.h - Bounds on the result of an op --------------------===//
//
// An op says how the bounds of its integer result follow from those of other
// values. The arithmetic on ranges that dialects share is here too.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_INTERFACES_INTEGERRANGES_H
#define CAIRN_INTERFACES_INTEGERRANGES_H

#include "cairn/IR/AffineMap.h"
#include "cairn/IR/Operation.h"

namespace cairn {

/// The signed numbers from `least` to `most`, both included. By default that is
/// every 64-bit number, which says that nothing is known.
struct IntegerRange {
  int64_t least = INT64_MIN;
  int64_t most = INT64_MAX;

  bool operator==(const IntegerRange &) const = default;
  bool isNonNegative() const { return least >= 0; }
};

/// Gives the range of an integer or an index.
using RangeLookup = function_ref<IntegerRange(Value)>;

/// For an op with one result.
struct RangeInference {
  static const char id;
  /// Called only if the result is an integer of at most 64 bits, or an index.
  /// It need not allow for wrapping at the width of the result's type: a range
  /// that does not fit that type is discarded.
  IntegerRange (*inferRange)(Operation *op, RangeLookup rangeOf);
};

/// Each function bounds the result of an operation on any numbers from the
/// given ranges. Nothing is known if the operation may overflow 64 bits.
namespace intrange {

IntegerRange add(IntegerRange lhs, IntegerRange rhs);
IntegerRange subtract(IntegerRange lhs, IntegerRange rhs);
IntegerRange multiply(IntegerRange lhs, IntegerRange rhs);
/// The divisions hold however the quotient is rounded.
IntegerRange divideSigned(IntegerRange lhs, IntegerRange rhs);
IntegerRange divideUnsigned(IntegerRange lhs, IntegerRange rhs);
IntegerRange remainderSigned(IntegerRange lhs, IntegerRange rhs);
IntegerRange remainderUnsigned(IntegerRange lhs, IntegerRange rhs);
IntegerRange minSigned(IntegerRange lhs, IntegerRange rhs);
IntegerRange maxSigned(IntegerRange lhs, IntegerRange rhs);
/// Also holds for a bitwise and, which is no greater than either operand.
IntegerRange minUnsigned(IntegerRange lhs, IntegerRange rhs);
IntegerRange maxUnsigned(IntegerRange lhs, IntegerRange rhs);
IntegerRange shiftLeft(IntegerRange lhs, IntegerRange rhs);
/// Holds for both the arithmetic and the logical shift.
IntegerRange shiftRight(IntegerRange lhs, IntegerRange rhs);
/// The smallest range that contains both.
IntegerRange unite(IntegerRange lhs, IntegerRange rhs);

/// Bound the least and the greatest result of `map` on `operands`.
IntegerRange minOfMap(AffineMap map, ValueRange operands, RangeLookup rangeOf);
IntegerRange maxOfMap(AffineMap map, ValueRange operands, RangeLookup rangeOf);

/// Implements `RangeInference` for an op that applies `Function` to its two
/// operands.
template <IntegerRange (*Function)(IntegerRange, IntegerRange)>
constexpr RangeInference binaryOp = {[](Operation *op, RangeLookup rangeOf) {
  return Function(rangeOf(op->operand(0)), rangeOf(op->operand(1)));
}};
/// Implement it for a cast that reads its operand as a signed number, and for
/// one that reads it as unsigned. Either may widen or truncate.
extern const RangeInference signedCast;
extern const RangeInference unsignedCast;

} // namespace intrange
} // namespace cairn

#endif // CAIRN_INTERFACES_INTEGERRANGES_H
