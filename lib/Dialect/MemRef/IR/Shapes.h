//===- Shapes.h - The shapes and layouts of views -------------------------===//
//
// What the type of a view must be, given its source. Verifiers compare with
// these answers and patterns build from them, so the two cannot disagree.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_MEMREF_IR_SHAPES_H
#define CAIRN_LIB_DIALECT_MEMREF_IR_SHAPES_H

#include "Dialect/Utils/Reassociation.h"
#include "Dialect/Utils/Slice.h"
#include "cairn/Dialect/MemRef/Ops.h"

namespace cairn::memref {

inline constexpr int64_t dynamic = ShapedType::dynamic;

//===----------------------------------------------------------------------===//
// Layouts
//===----------------------------------------------------------------------===//

/// What a type says of its offset and strides.
struct Strides {
  /// Empty if the layout is not strided.
  static std::optional<Strides> of(MemRefType type);
  /// `like`, with this layout and another shape.
  MemRefType type(ArrayRef<int64_t> shape, BaseMemRefType like) const;

  int64_t offset = 0;
  SmallVector<int64_t, 4> strides;
};

/// Whether `memref.cast` may go from one type to the other.
bool areCastCompatible(Type from, Type to);

/// Whether such a cast is also right for every memref of type `from`, since it
/// states no offset or stride that `from` leaves open.
bool isCastAlwaysValid(Type from, Type to);

/// The type of a subview of a strided `source`, with all its dimensions.
MemRefType inferSubViewType(MemRefType source, const Slice &slice);
/// The dimensions of size 1 to leave out of `full` to get the sizes and strides
/// of `reduced`. Where there is a choice, the earlier ones.
std::optional<llvm::SmallBitVector> findDroppedDims(MemRefType full,
                                                    MemRefType reduced);
/// The dimensions of the source that the result leaves out.
llvm::SmallBitVector droppedDims(SubViewOp view);
MemRefType dropDims(MemRefType type, const llvm::SmallBitVector &dims);

MemRefType inferTransposeType(MemRefType source, AffineMap permutation);

//===----------------------------------------------------------------------===//
// Expanding and collapsing
//===----------------------------------------------------------------------===//

MemRefType inferExpandedType(MemRefType source, ArrayRef<int64_t> shape,
                             ArrayRef<Span> groups);
/// Null if some group certainly has gaps.
MemRefType inferCollapsedType(MemRefType source, ArrayRef<Span> groups);

//===----------------------------------------------------------------------===//
// Building
//===----------------------------------------------------------------------===//

/// `value`, through a `memref.cast` unless it has that type already.
Value castTo(Builder &builder, Value value, Type type);
/// `like`, or a tensor's shape, with every stride and the offset dynamic.
BaseMemRefType withDynamicLayout(ShapedType like, Attribute memorySpace);

/// One size of a ranked memref: a constant, or else a `memref.dim`.
Value createSize(Builder &builder, Value memref, unsigned dim);
/// The same, for each dimension.
SmallVector<Value, 4> createSizes(Builder &builder, Value memref);
/// The same, for each `?` of its type.
SmallVector<Value, 4> createDynamicSizes(Builder &builder, Value memref);

/// The product of two indices, with an op only if one is needed.
FoldResult multiply(Builder &builder, FoldResult lhs, FoldResult rhs);
/// The strides that leave no gaps between elements of these sizes.
SmallVector<FoldResult> contiguousStrides(Builder &builder,
                                          ArrayRef<FoldResult> sizes);
/// A `memref.reinterpret_cast` to `type`. What the type states is taken from
/// it, and the rest from the arguments.
Value reinterpretAs(Builder &builder, MemRefType type, Value source,
                    FoldResult offset, ArrayRef<FoldResult> sizes,
                    ArrayRef<FoldResult> strides);
/// Reads the size of one dimension from the shape operand of a reshape.
Value loadSize(Builder &builder, Value shape, Value dim);

} // namespace cairn::memref

#endif // CAIRN_LIB_DIALECT_MEMREF_IR_SHAPES_H
