//===- Slice.h - Offsets, sizes and strides -------------------------------===//
//
// A slice selects, in each dimension, `size` indices that start at `offset` and
// lie `stride` apart. Views of memrefs and slices of tensors both hold one.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_UTILS_SLICE_H
#define CAIRN_LIB_DIALECT_UTILS_SLICE_H

#include "Dialect/Utils/MixedList.h"
#include "cairn/IR/Builder.h"
#include "llvm/ADT/SmallBitVector.h"

namespace cairn {

struct Slice {
  /// The three lists of an op such as `memref.subview`.
  template <typename OpT>
  static Slice of(OpT op) {
    return {{op.staticOffsets(), op.offsets()},
            {op.staticSizes(), op.sizes()},
            {op.staticStrides(), op.strides()}};
  }

  /// Creates such an op. `leading` is what its `create` takes before the lists.
  template <typename OpT, typename... Leading>
  OpT create(Builder &builder, Leading... leading) const {
    return OpT::create(builder, leading..., offsets.values, sizes.values,
                       strides.values, offsets.integers, sizes.integers,
                       strides.integers);
  }

  bool operator==(const Slice &) const = default;

  /// Whether no entry is an operand.
  bool isStatic() const {
    return offsets.values.empty() && sizes.values.empty() &&
           strides.values.empty();
  }
  /// Whether it lists these sizes, starts at 0 and has steps of 1. Sizes that
  /// are dynamic in both may still differ.
  bool isWhole(ArrayRef<int64_t> shape) const {
    return ArrayRef(sizes.integers) == shape && offsets.allAre(0) &&
           strides.allAre(1);
  }
  /// The first dimension in which it certainly passes the end of `shape`.
  std::optional<unsigned> findOutOfBounds(ArrayRef<int64_t> shape) const;
  /// Whether it certainly selects only elements that `shape` has.
  bool isWithin(ArrayRef<int64_t> shape) const;

  /// Turns constant operands into integers, as far as that leaves a slice of
  /// `shape` that verifies. Returns whether anything changed.
  bool absorbConstants(ArrayRef<int64_t> shape);

  /// Reports on `op` unless each list is well formed and has the right length.
  LogicalResult verifyLists(Operation *op, unsigned numOffsets,
                            unsigned rank) const;
  /// Reports on `op` if `findOutOfBounds` finds a dimension.
  LogicalResult verifyBounds(Operation *op, ArrayRef<int64_t> shape) const;

  MixedList offsets, sizes, strides;
};

/// The dimensions of size 1 to leave out of `full` to get `reduced`, if there
/// are such. Where there is a choice, the earlier ones.
std::optional<llvm::SmallBitVector> findDroppedDims(ArrayRef<int64_t> full,
                                                    ArrayRef<int64_t> reduced);

/// `entries`, without those that are marked in `dropped`.
template <typename Range>
auto dropEntries(const Range &entries, const llvm::SmallBitVector &dropped) {
  SmallVector<llvm::ValueTypeFromRangeType<const Range &>, 4> kept;
  for (auto [position, entry] : llvm::enumerate(entries))
    if (!dropped[position])
      kept.push_back(entry);
  return kept;
}

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_UTILS_SLICE_H
