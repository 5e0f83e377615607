//===- IndexArithmetic.h - Affine expressions as arith ops ----------------===//
//
// Builds the index arithmetic of one function, with each constant made once.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_AFFINE_TRANSFORMS_INDEXARITHMETIC_H
#define CAIRN_LIB_DIALECT_AFFINE_TRANSFORMS_INDEXARITHMETIC_H

#include "Dialect/Affine/IR/Utils.h"
#include "Dialect/Arith/IR/Utils.h"

#include <unordered_map>

namespace cairn {

class IndexArithmetic {
public:
  /// Constants go to the start of `home`, which must dominate all users.
  explicit IndexArithmetic(Block &home) : home(home) {}

  /// Reports on `op` if an expression divides by a constant that it must not.
  static LogicalResult checkDivisors(Operation *op, ArrayRef<AffineExpr> exprs);

  Value constant(const Builder &builder, int64_t value);
  Value materialize(const Builder &builder, FoldResult index);

  /// Appends the value of each expression, for these dimensions and symbols.
  void evaluate(Builder &builder, ArrayRef<AffineExpr> exprs, unsigned numDims,
                ValueRange inputs, SmallVectorImpl<Value> &values);
  void evaluate(Builder &builder, affine::AppliedMap applied,
                SmallVectorImpl<Value> &values) {
    evaluate(builder, applied.map.results(), applied.map.numDims(),
             applied.operands, values);
  }
  Value minimum(Builder &builder, affine::AppliedMap applied);
  Value maximum(Builder &builder, affine::AppliedMap applied);

  /// Rounds toward negative infinity.
  Value floorDiv(Builder &builder, Value dividend, FoldResult divisor);
  /// From zero to below the divisor, which is positive.
  Value mod(Builder &builder, Value dividend, FoldResult divisor);

private:
  struct Evaluation;

  Block &home;
  Operation *lastConstant = nullptr;
  /// Not a `DenseMap`, which reserves two keys.
  std::unordered_map<int64_t, Value> constants;
};

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_AFFINE_TRANSFORMS_INDEXARITHMETIC_H
