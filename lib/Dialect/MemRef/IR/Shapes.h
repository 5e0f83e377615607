//===- Shapes.h - The shapes and layouts of views -------------------------===//
//
// What the type of a view must be, given its source. Verifiers compare with
// these answers and patterns build from them, so the two cannot disagree.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_MEMREF_IR_SHAPES_H
#define CAIRN_LIB_DIALECT_MEMREF_IR_SHAPES_H

#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/IR/Builder.h"
#include "cairn/Interfaces/Constants.h"
#include "llvm/ADT/SmallBitVector.h"

namespace cairn::memref {

//===----------------------------------------------------------------------===//
// Numbers that may be dynamic
//===----------------------------------------------------------------------===//

inline constexpr int64_t dynamic = ShapedType::dynamic;

/// Each gives `dynamic` if the result is unknown or overflows.
int64_t addStatic(int64_t lhs, int64_t rhs);
int64_t mulStatic(int64_t lhs, int64_t rhs);

/// Integers, with an operand standing by for each one that is dynamic.
struct MixedList {
  MixedList() = default;
  MixedList(ArrayRef<int64_t> integers, ValueRange values)
      : integers(integers), values(values.begin(), values.end()) {}
  /// Attributes become integers; values stay values.
  explicit MixedList(ArrayRef<FoldResult> entries);

  SmallVector<FoldResult> entries(Context &context) const;
  /// Turns operands that are constants, and that `accepts`, into integers.
  /// Returns whether there were any.
  bool absorbConstants(function_ref<bool(int64_t)> accepts = {});
  /// A negative size or offset is valid only as an operand.
  bool absorbNonNegative() {
    return absorbConstants([](int64_t constant) { return constant >= 0; });
  }

  SmallVector<int64_t, 4> integers;
  SmallVector<Value, 4> values;
};

/// The three lists of a subview or a reinterpret_cast.
struct Slice {
  template <typename OpT>
  static Slice of(OpT op) {
    return {{op.staticOffsets(), op.offsets()},
            {op.staticSizes(), op.sizes()},
            {op.staticStrides(), op.strides()}};
  }

  template <typename OpT>
  OpT create(Builder &builder, MemRefType type, Value source) const {
    return OpT::create(builder, type, source, offsets.values, sizes.values,
                       strides.values, offsets.integers, sizes.integers,
                       strides.integers);
  }

  MixedList offsets, sizes, strides;
};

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

/// The type of a subview of a strided `source`, with all its dimensions.
MemRefType inferSubViewType(MemRefType source, const Slice &slice);
/// The first dimension in which `slice` certainly leaves `shape`, if any.
std::optional<unsigned> findOutOfBounds(ArrayRef<int64_t> shape,
                                        const Slice &slice);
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

/// For each dimension of the collapsed shape, its run of expanded dimensions.
using Groups = SmallVector<Span, 4>;

/// The runs must be in order, with no gaps.
Groups groupsOf(ArrayAttr reassociation);
ArrayAttr reassociationOf(Context &context, ArrayRef<Span> groups);

SmallVector<int64_t, 4> collapseShape(ArrayRef<int64_t> shape,
                                      ArrayRef<Span> groups);
MemRefType inferExpandedType(MemRefType source, ArrayRef<int64_t> shape,
                             ArrayRef<Span> groups);
/// Null if some group certainly has gaps.
MemRefType inferCollapsedType(MemRefType source, ArrayRef<Span> groups);

//===----------------------------------------------------------------------===//
// Building
//===----------------------------------------------------------------------===//

/// `value`, through a `memref.cast` unless it has that type already.
Value castTo(Builder &builder, Value value, Type type);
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
