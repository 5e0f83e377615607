//===- Footprint.cpp - How much memory a buffer takes ---------------------===//

#include "Analysis/Buffer/Footprint.h"

#include "Dialect/MemRef/IR/Shapes.h"
#include "cairn/Dialect/LLVM/Ops.h"
#include "llvm/Support/MathExtras.h"

using namespace cairn;
using llvm::SaturatingMultiply;

static constexpr uint64_t wordBytes = 8;

static uint64_t roundUpToPowerOfTwo(uint64_t bytes) {
  return bytes > UINT64_MAX / 2 ? UINT64_MAX : llvm::PowerOf2Ceil(bytes);
}

static std::optional<uint64_t> elementBytes(Type type) {
  if (type.isIntOrIndexOrFloat())
    return roundUpToPowerOfTwo(llvm::divideCeil(type.bitWidth(), 8));
  if (auto complex = dyn_cast<ComplexType>(type))
    return 2 * *elementBytes(complex.elementType());
  if (auto memref = dyn_cast<BaseMemRefType>(type))
    return wordBytes * (memref.hasRank() ? 3 + 2 * memref.rank() : 2);
  if (isa<LLVM::PointerType>(type))
    return wordBytes;

  auto vector = dyn_cast<VectorType>(type);
  if (!vector || vector.isScalable())
    return std::nullopt;
  std::optional<uint64_t> bytes = elementBytes(vector.elementType());
  if (!bytes || vector.rank() == 0)
    return bytes;
  // Each row is padded to its alignment.
  uint64_t length = vector.shape().back();
  return SaturatingMultiply(
      roundUpToPowerOfTwo(SaturatingMultiply(*bytes, length)),
      uint64_t(vector.numElements()) / length);
}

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

std::optional<uint64_t> cairn::footprint(MemRefType type,
                                         ArrayRef<int64_t> shape) {
  std::optional<uint64_t> bytes = elementBytes(type.elementType());
  std::optional<uint64_t> count = extentOf(type, shape);
  if (!bytes || !count)
    return std::nullopt;
  return SaturatingMultiply(*bytes, *count);
}
