//===- Building.cpp - Shorthands for building vector ops ------------------===//

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/Vector/Transforms/Transforms.h"
#include "Support/Limits.h"
#include "cairn/Dialect/UB/Ops.h"

using namespace cairn;
using namespace cairn::vector;

bool vector::checkUnrollable(Operation *op, VectorType type) {
  if (type.rank() > 1 && type.isScalable() &&
      llvm::is_contained(type.scalableDims().drop_back(), true))
    op->emitOpError() << "cannot be lowered, since a dimension of " << type
                      << " other than the last is scalable";
  else if (type.rank() > 1 &&
           uint64_t(type.numElements() / type.shape().back()) >
               limits::maxVectorRows)
    op->emitOpError() << "works on a vector with more rows than the limit of "
                      << limits::maxVectorRows;
  else
    return true;
  return false;
}

Value vector::createExtract(Builder &builder, Value vector,
                            ArrayRef<int64_t> position) {
  auto type = cast<VectorType>(vector.type());
  if (position.empty() && type.rank() != 0)
    return vector;
  return ExtractOp::create(builder, dropLeadingDims(type, position.size()),
                           vector, {}, position)
      .result();
}

Value vector::createBroadcast(Builder &builder, Value source, Type type) {
  return source.type() == type
             ? source
             : BroadcastOp::create(builder, type, source).result();
}

Value vector::createShapeCast(Builder &builder, Value source,
                              ArrayRef<int64_t> shape) {
  auto type = cast<VectorType>(source.type());
  if (type.shape() == shape)
    return source;
  return ShapeCastOp::create(builder,
                             VectorType::get(shape, type.elementType()), source)
      .result();
}

Value vector::createTranspose(Builder &builder, Value source,
                              ArrayRef<int64_t> order) {
  if (llvm::is_sorted(order))
    return source;
  return TransposeOp::create(builder,
                             selectDims(cast<VectorType>(source.type()), order),
                             source, order)
      .result();
}

Value vector::countLanes(Builder &builder, VectorType row) {
  Value count = arith::createIndex(builder, row.dimSize(0));
  return row.isScalable()
             ? arith::MulIOp::create(builder, count,
                                     VScaleOp::create(builder).result())
                   ->result()
             : count;
}

Value vector::extractLane(Builder &builder, Value row, Value lane) {
  return ExtractOp::create(builder, elementTypeOrSelf(row.type()), row, lane,
                           ShapedType::dynamic)
      .result();
}

Value vector::assemble(Builder &builder, VectorType type,
                       ArrayRef<int64_t> shape,
                       function_ref<Value(ArrayRef<int64_t>)> partAt) {
  if (shape.empty())
    return createBroadcast(builder, partAt({}), type);
  // Poison only for lanes that have no zero, since the usual lists of
  // conversions lower arith and not ub.
  Attribute zero = zeroAttr(type);
  Value whole = zero ? arith::createConstant(builder, zero)
                     : ub::PoisonOp::create(builder, type)->result();
  forEachPosition(shape, [&](ArrayRef<int64_t> position) {
    whole = InsertOp::create(builder, partAt(position), whole, {}, position)
                .result();
  });
  return whole;
}
