//===- Loops.h - What a loop counts and carries ---------------------------===//
//
// Lets a pass treat the loops of all dialects alike. The traits `Loop` and
// `ParallelLoop` say that an op repeats its regions, and whether the iterations
// may overlap; `LoopLike` names its induction variables and carried values.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_INTERFACES_LOOPS_H
#define CAIRN_INTERFACES_LOOPS_H

#include "cairn/IR/AffineMap.h"
#include "cairn/IR/Operation.h"
#include "cairn/Interfaces/Constants.h"

namespace cairn {

/// One end of the range of an induction variable. It is either a single value
/// or constant, or an affine map applied to operands. Of a map's results, the
/// greatest counts for a lower bound and the least for an upper bound.
struct LoopBound {
  LoopBound(FoldResult single) : single(single) {}
  LoopBound(AffineMap map, ValueRange operands)
      : map(map), operands(operands) {}

  /// Null if the bound is a map.
  FoldResult single;
  AffineMap map;
  ValueRange operands;
};

/// A block argument that starts at `lower` and grows by `step` for as long as
/// it is below `upper`.
struct InductionVariable {
  Value value;
  LoopBound lower;
  LoopBound upper;
  FoldResult step;
  /// Whether it is compared with `upper` as an unsigned number.
  bool isUnsigned = false;
};

/// A value that a loop hands from one run of a region to the next.
///
/// `scf.for` has all four parts. The shared tensors of `scf.forall` are updated
/// in place, so nothing is yielded. `scf.while` has an entry for each argument
/// of either region: those of the first have no result, and those of the second
/// no initial value.
struct CarriedValue {
  /// The loop's operand that `argument` holds at first, or null.
  OpOperand *init;
  Value argument;
  /// The terminator's operand that `argument` holds next, or null.
  OpOperand *yielded;
  /// The loop's result that holds the last value, or null.
  Value result;
};

/// For an op with the trait `Loop`. Either function may be null, if the op
/// never has any such values.
struct LoopLike {
  static const char id;
  SmallVector<InductionVariable, 1> (*inductionVariables)(Operation *loop);
  SmallVector<CarriedValue> (*carriedValues)(Operation *loop);
};

/// The outermost dimension comes first. Empty if `op` is not `LoopLike`.
SmallVector<InductionVariable, 1> inductionVariables(Operation *op);
/// Empty if `op` is not `LoopLike`. The reductions of a parallel loop are not
/// listed, since no iteration sees what another one yields.
SmallVector<CarriedValue> carriedValues(Operation *op);

/// Whether the iterations of `op` may run in any order, or at the same time.
inline bool isParallelLoop(const Operation *op) {
  return op->hasTrait(Trait::ParallelLoop);
}

/// Implements `carriedValues` for a loop of one block, whose last operands,
/// last block arguments, yielded values and results correspond one to one.
SmallVector<CarriedValue> trailingCarriedValues(Operation *loop);

} // namespace cairn

#endif // CAIRN_INTERFACES_LOOPS_H
