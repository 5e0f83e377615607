//===- MixedList.cpp - Lists of integers that may be dynamic --------------===//

#include "Dialect/Utils/MixedList.h"

#include "llvm/Support/MathExtras.h"

using namespace cairn;

int64_t cairn::addStatic(int64_t lhs, int64_t rhs) {
  int64_t sum = 0;
  if (ShapedType::isDynamic(lhs) || ShapedType::isDynamic(rhs) ||
      llvm::AddOverflow(lhs, rhs, sum))
    return ShapedType::dynamic;
  return sum;
}

int64_t cairn::mulStatic(int64_t lhs, int64_t rhs) {
  if (lhs == 0 || rhs == 0)
    return 0;
  int64_t product = 0;
  if (ShapedType::isDynamic(lhs) || ShapedType::isDynamic(rhs) ||
      llvm::MulOverflow(lhs, rhs, product))
    return ShapedType::dynamic;
  return product;
}

bool cairn::statesNoMore(ArrayRef<int64_t> from, ArrayRef<int64_t> to) {
  for (auto [before, after] : llvm::zip_equal(from, to))
    if (ShapedType::isStatic(after) && before != after)
      return false;
  return true;
}

MixedList::MixedList(ArrayRef<FoldResult> entries) {
  for (FoldResult entry : entries) {
    if (entry.value())
      values.push_back(entry.value());
    integers.push_back(entry.value() ? ShapedType::dynamic
                                     : *constantInt(entry));
  }
}

SmallVector<FoldResult> MixedList::entries(Context &context) const {
  SmallVector<FoldResult> result;
  const Value *value = values.begin();
  for (int64_t integer : integers) {
    if (ShapedType::isDynamic(integer))
      result.push_back(*value++);
    else
      result.push_back(IntegerAttr::getIndex(context, integer));
  }
  return result;
}

bool MixedList::absorbConstants(function_ref<bool(int64_t)> accepts) {
  unsigned next = 0, kept = 0;
  for (int64_t &integer : integers) {
    if (ShapedType::isStatic(integer))
      continue;
    Value value = values[next++];
    std::optional<int64_t> constant = constantInt(value);
    if (constant && ShapedType::isStatic(*constant) &&
        (!accepts || accepts(*constant)))
      integer = *constant;
    else
      values[kept++] = value;
  }
  values.truncate(kept);
  return kept != next;
}

LogicalResult MixedList::verify(Operation *op, StringRef noun, size_t length,
                                bool mayBeNegative) const {
  if (integers.size() != length)
    return op->emitOpError()
           << "needs " << length << " " << noun << ", not " << integers.size();
  size_t numDynamic = llvm::count(integers, ShapedType::dynamic);
  if (values.size() != numDynamic)
    return op->emitOpError()
           << "has " << numDynamic << " dynamic " << noun << ", but "
           << values.size() << " operands for them";
  for (int64_t integer : integers)
    if (!mayBeNegative && integer < 0 && ShapedType::isStatic(integer))
      return op->emitOpError() << "cannot have negative " << noun;
  return success();
}

LogicalResult cairn::verifyDynamicSizes(Operation *op, ShapedType type,
                                        ValueRange sizes) {
  if (sizes.size() == type.numDynamicDims())
    return success();
  return op->emitOpError() << "needs one size for each '?' in the shape: "
                           << type.numDynamicDims() << ", not " << sizes.size();
}
