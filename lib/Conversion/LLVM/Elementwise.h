//===- Elementwise.h - Lowering ops that work element by element ----------===//
//
// LLVM has scalars and 1-D vectors, which are both called rows here. A vector
// of higher rank is nested arrays of rows, and is lowered one row at a time.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_LLVM_ELEMENTWISE_H
#define CAIRN_LIB_CONVERSION_LLVM_ELEMENTWISE_H

#include "Conversion/LLVM/Lowering.h"

namespace cairn {

/// Builds one row of the result, of `type`, from a row of each operand.
using RowBuilder = function_ref<Value(Type type, ValueRange operands)>;
using RowPairBuilder = function_ref<std::array<Value, 2>(ValueRange operands)>;

/// Replaces `op`, which has one result, or two. Fails if it computes with a
/// float that LLVM lacks.
LogicalResult lowerByRows(Lowering &l, Operation *op, RowBuilder build);
LogicalResult lowerByRowPairs(Lowering &l, Operation *op, RowPairBuilder build);

/// Replaces `op` with the op `target`, which takes the same operands and gets
/// the same fast-math, overflow and exactness flags.
LogicalResult lowerDirectly(Lowering &l, Operation *op, const OpDef &target);
template <typename Target>
LogicalResult lowerTo(Lowering &l, Operation *op) {
  return lowerDirectly(l, op, Target::definition);
}

/// Visits the position of each row in a value of a converted `type`. A row has
/// just the empty position.
void forEachRow(Type type, function_ref<void(ArrayRef<int64_t>)> visit);
/// Reports an error at `op` if a converted `type` has too many rows to visit.
LogicalResult checkRowCount(Lowering &l, Operation *op, Type type);
Type rowType(Type type);
Value extractRow(Lowering &l, Value whole, ArrayRef<int64_t> position);
/// `whole` is of `type`, or null before the first row.
Value insertRow(Lowering &l, Type type, Value whole, Value row,
                ArrayRef<int64_t> position);

/// Builds a row of the operands' type from one call of `build` on scalars for
/// each lane. `op` is being lowered.
Value mapLanes(Lowering &l, Operation *op, ValueRange operands,
               function_ref<Value(ValueRange scalars)> build);
IndexValue countLanes(Lowering &l, VectorType row);
/// Whether work on each lane is written out, rather than done in a loop.
inline bool isUnrolled(IndexValue numLanes) {
  return numLanes.isConstant() && numLanes.constant() <= 64;
}

/// Extends or truncates a row of integers, if `type` has another width.
Value resizeInteger(Lowering &l, Value row, Type type, bool isSigned);
Value floatConstant(Lowering &l, Type type, double value);
/// The fast-math flags of an arith or math op.
LLVM::FastMath fastMathOf(Operation *op);

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_LLVM_ELEMENTWISE_H
