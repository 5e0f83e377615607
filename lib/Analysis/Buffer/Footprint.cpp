//===- Footprint.cpp - How much memory a buffer takes ---------------------===//

#include "Analysis/Buffer/Footprint.h"

#include "Dialect/MemRef/IR/Shapes.h"
#include "cairn/Dialect/LLVM/Ops.h"
#include "llvm/Support/MathExtras.h"

using namespace cairn;
using llvm::SaturatingMultiply;

std::optional<uint64_t> cairn::extentOf(MemRefType type,
                                        ArrayRef<int64_t> shape) {
  uint64_t count = 1;
  for (int64_t size : shape)
    count = SaturatingMultiply(count, uint64_t(size));
  if (type.hasIdentityLayout() || count == 0)
    return count;

  std::optional<memref::Strides> layout = memref::Strides::of(type);
  if (!layout || layout->offset < 0)
    return std::nullopt;
  uint64_t end = uint64_t(layout->offset) + 1;
  for (auto [size, stride] : llvm::zip_equal(shape, layout->strides)) {
    if (stride < 0)
      return std::nullopt;
    end =
        llvm::SaturatingMultiplyAdd(uint64_t(size - 1), uint64_t(stride), end);
  }
  return end;
}

std::optional<uint64_t> cairn::footprint(const TargetInfo &target,
                                         MemRefType type,
                                         ArrayRef<int64_t> shape) {
  if (auto vector = dyn_cast<VectorType>(type.elementType());
      vector && vector.isScalable())
    return std::nullopt;
  std::optional<TypeLayout> element = target.layoutOf(type.elementType());
  std::optional<uint64_t> count = extentOf(type, shape);
  if (!element || !count)
    return std::nullopt;
  return SaturatingMultiply(element->size, *count);
}

std::optional<uint64_t>
cairn::stackFootprint(const TargetInfo &target, MemRefType type,
                      ArrayRef<int64_t> shape,
                      std::optional<int64_t> alignment) {
  // No ABI aligns the stack to more than this.
  constexpr uint64_t frameAlignment = 16;
  std::optional<uint64_t> bytes = footprint(target, type, shape);
  if (!bytes)
    return std::nullopt;
  uint64_t unit = std::max<uint64_t>(
      alignment.value_or(1), target.layoutOf(type.elementType())->alignment);
  uint64_t units = std::max<uint64_t>(llvm::divideCeil(*bytes, unit), 1);
  // Aligning the frame itself may skip up to one more unit.
  return llvm::SaturatingMultiplyAdd(units, unit,
                                     unit > frameAlignment ? unit : 0);
}
