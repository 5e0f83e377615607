//===- Utils.h - The shapes of tensors ------------------------------------===//
//
// What other dialects and passes need in order to inspect and build tensor ops.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_TENSOR_IR_UTILS_H
#define CAIRN_LIB_DIALECT_TENSOR_IR_UTILS_H

#include "Dialect/Utils/Reassociation.h"
#include "Dialect/Utils/Slice.h"
#include "cairn/Dialect/Tensor/Ops.h"
#include "cairn/Interfaces/ResultSizes.h"

namespace cairn::tensor {

/// `type`, with another shape.
inline RankedTensorType withShape(RankedTensorType type,
                                  ArrayRef<int64_t> shape) {
  return RankedTensorType::get(shape, type.elementType(), type.encoding());
}

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

/// Whether both are ranked tensors that differ only in that `to` may leave some
/// sizes dynamic which `from` states.
bool onlyErasesSizes(Type from, Type to);
/// If `value` is a `tensor.cast` that only erases sizes, what it casts;
/// otherwise null.
Value sourceOfErasingCast(Value value);
/// `value`, through a `tensor.cast` unless it has that type already.
Value castTo(Builder &builder, Value value, Type type);
/// Replaces the only result of `op` with `value`, through a cast if need be.
void replaceWithCast(Operation *op, Value value);
/// Gives a destination-style op these operands, whose types may state other
/// sizes than the old ones. Each result takes the type of its init, and is cast
/// back for its users. Changes nothing, and returns false, if the op would not
/// verify.
bool replaceOperandsAndCastResults(Operation *op, ValueRange operands);

/// A pattern for a destination-style op: it takes the sources of the casts that
/// only erase sizes of its operands.
void absorbOperandCasts(Operation *op);

//===----------------------------------------------------------------------===//
// Sizes
//===----------------------------------------------------------------------===//

/// The dimension that `dim` asks for, if it is known to exist.
std::optional<unsigned> knownDimension(DimOp dim);
/// One size of a ranked tensor: an attribute if its type states it, and
/// otherwise a new `tensor.dim`.
FoldResult createSize(Builder &builder, Value tensor, unsigned dim);
/// The same, for each dimension.
SmallVector<FoldResult> createSizes(Builder &builder, Value tensor);
/// Computes `size` with `tensor.dim`, `memref.dim` and `affine.apply`, as far
/// as they are needed.
FoldResult createSize(Builder &builder, const ResultSize &size);
/// A `tensor.empty` whose type states the sizes that are attributes.
Value createEmpty(Builder &builder, ArrayRef<FoldResult> sizes,
                  Type elementType, Attribute encoding = {});

/// The sizes of the result. Where its type states one, that is what counts.
MixedList outputSizes(ExpandShapeOp expand);

//===----------------------------------------------------------------------===//
// Slices and padding
//===----------------------------------------------------------------------===//

/// The dimensions of the whole tensor that the slice's own type leaves out.
llvm::SmallBitVector droppedDims(ExtractSliceOp op);
llvm::SmallBitVector droppedDims(InsertSliceOp op);
llvm::SmallBitVector droppedDims(ParallelInsertSliceOp op);

inline MixedList lowPadding(PadOp pad) { return {pad.staticLow(), pad.low()}; }
inline MixedList highPadding(PadOp pad) {
  return {pad.staticHigh(), pad.high()};
}
/// The shape of a padded tensor, as far as it is known. Padding may be
/// negative, so the sizes may be too.
SmallVector<int64_t, 4> paddedShape(ArrayRef<int64_t> source,
                                    ArrayRef<int64_t> low,
                                    ArrayRef<int64_t> high);
/// The value of every new element, if it is a constant or is defined outside
/// the body; otherwise null. A constant may be defined inside the body.
Value uniformPaddingValue(PadOp pad);

/// The shape that joining `inputs` along `dim` gives, as far as their types
/// say. Empty if they differ in another dimension. They have one rank.
std::optional<SmallVector<int64_t, 4>> concatenatedShape(TypeRange inputs,
                                                         unsigned dim);

} // namespace cairn::tensor

#endif // CAIRN_LIB_DIALECT_TENSOR_IR_UTILS_H
