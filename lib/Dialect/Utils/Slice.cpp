//===- Slice.cpp - Offsets, sizes and strides -----------------------------===//

#include "Dialect/Utils/Slice.h"

using namespace cairn;

std::optional<unsigned> Slice::findOutOfBounds(ArrayRef<int64_t> shape) const {
  for (auto [dim, extent] : llvm::enumerate(shape)) {
    int64_t first = offsets.integers[dim];
    int64_t count = sizes.integers[dim];
    int64_t step = strides.integers[dim];
    if (ShapedType::isDynamic(extent) || ShapedType::isDynamic(first))
      continue;
    if (first >= extent)
      return dim;
    // The marker for a dynamic count or step is negative, and so passes.
    if (count > 1 && step > 0 && count - 1 > (extent - 1 - first) / step)
      return dim;
  }
  return std::nullopt;
}

bool Slice::isWithin(ArrayRef<int64_t> shape) const {
  if (!isStatic())
    return false;
  for (auto [first, count, step, extent] : llvm::zip_equal(
           offsets.integers, sizes.integers, strides.integers, shape)) {
    // The marker for a dynamic extent, or for an overflow, is negative.
    int64_t last = addStatic(first, mulStatic(count - 1, step));
    if (first >= extent || (count != 0 && (last < 0 || last >= extent)))
      return false;
  }
  return true;
}

bool Slice::absorbConstants(ArrayRef<int64_t> shape) {
  // The lists are taken in turn, for as long as the slice stays in bounds.
  bool changed = false;
  for (MixedList *list : {&offsets, &sizes, &strides}) {
    if (list->values.empty())
      continue;
    MixedList original = *list;
    if (!list->absorbConstants([&](int64_t constant) {
          return list == &strides ? constant != 0 : constant >= 0;
        }))
      continue;
    if (findOutOfBounds(shape)) {
      *list = std::move(original);
      break;
    }
    changed = true;
  }
  return changed;
}

LogicalResult Slice::verifyLists(Operation *op, unsigned numOffsets,
                                 unsigned rank) const {
  return failure(
      failed(offsets.verify(op, "offsets", numOffsets)) ||
      failed(sizes.verify(op, "sizes", rank)) ||
      failed(strides.verify(op, "strides", rank, /*mayBeNegative=*/true)));
}

LogicalResult Slice::verifyBounds(Operation *op,
                                  ArrayRef<int64_t> shape) const {
  if (std::optional<unsigned> dim = findOutOfBounds(shape))
    return op->emitOpError() << "reaches past the end of dimension " << *dim
                             << ", whose size is " << shape[*dim];
  return success();
}

std::optional<llvm::SmallBitVector>
cairn::findDroppedDims(ArrayRef<int64_t> full, ArrayRef<int64_t> reduced) {
  llvm::SmallBitVector dropped(full.size());
  for (size_t dim = full.size(); dim-- != 0;) {
    if (!reduced.empty() && full[dim] == reduced.back())
      reduced = reduced.drop_back();
    else if (full[dim] == 1)
      dropped.set(dim);
    else
      return std::nullopt;
  }
  if (!reduced.empty())
    return std::nullopt;
  return dropped;
}
