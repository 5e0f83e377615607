//===- TypeLayout.cpp - The size and alignment of a type on a target ------===//
//
// The rules are those of LLVM's data layouts, applied to the type that lowering
// would make.
//
//===----------------------------------------------------------------------===//

#include "Dialect/LLVM/IR/TargetInfo.h"
#include "Dialect/LLVM/IR/Types.h"

using namespace cairn;

static uint64_t bytesForBits(uint64_t bits) {
  return llvm::divideCeil(bits, uint64_t(8));
}

static uint64_t paddedSize(uint64_t size, uint64_t alignment) {
  return llvm::SaturatingAdd(size, -size & (alignment - 1));
}

/// The alignment that is listed for exactly `width`, or else the natural one.
static uint64_t listedOrNatural(ArrayRef<std::pair<uint64_t, uint64_t>> table,
                                uint64_t width) {
  for (auto [listed, alignment] : table)
    if (listed == width)
      return alignment;
  return std::max<uint64_t>(llvm::PowerOf2Ceil(bytesForBits(width)), 1);
}

uint64_t TargetInfo::integerAlignment(uint64_t width) const {
  for (auto [listed, alignment] : integers)
    if (listed >= width)
      return alignment;
  return integers.back().second;
}

uint64_t TargetInfo::floatAlignment(uint64_t width) const {
  // LLVM has no such floats, so they become integers.
  return width < 16 ? integerAlignment(width) : listedOrNatural(floats, width);
}

uint64_t TargetInfo::vectorAlignment(uint64_t width) const {
  return listedOrNatural(vectors, width);
}

const TargetInfo::Pointer &TargetInfo::pointerIn(unsigned space) const {
  for (const Pointer &pointer : pointers)
    if (pointer.space == space)
      return pointer;
  return pointers.front();
}

TypeLayout TargetInfo::layoutOfScalar(uint64_t width,
                                      uint64_t alignment) const {
  uint64_t size = paddedSize(bytesForBits(width), alignment);
  bool isSameEverywhere = size == llvm::PowerOf2Ceil(size) && size <= 8;
  return {size, alignment, width != 0 && (isComplete || isSameEverywhere)};
}

TypeLayout TargetInfo::layoutOfPointer(unsigned space) const {
  uint64_t alignment = pointerAlignment(space);
  return {paddedSize(pointerBytes(space), alignment), alignment, isComplete};
}

static TypeLayout layoutOfArray(TypeLayout element, uint64_t count) {
  element.size = llvm::SaturatingMultiply(element.size, count);
  return element;
}

TypeLayout TargetInfo::layoutOfRecord(ArrayRef<TypeLayout> fields,
                                      bool isPacked) const {
  TypeLayout whole;
  auto padTo = [&](uint64_t alignment) {
    uint64_t size = paddedSize(whole.size, alignment);
    // Targets differ in what they align to.
    whole.isExact &= isComplete || size == whole.size;
    whole.size = size;
    whole.alignment = std::max(whole.alignment, alignment);
  };
  for (const TypeLayout &field : fields) {
    padTo(isPacked ? 1 : field.alignment);
    whole.size = llvm::SaturatingAdd(whole.size, field.size);
    whole.isExact &= field.isExact;
  }
  padTo(isPacked ? 1 : std::max(whole.alignment, recordAlignment));
  return whole;
}

std::optional<TypeLayout> TargetInfo::layoutOfVector(VectorType type) const {
  Type lane = type.elementType();
  auto pointer = dyn_cast<LLVM::PointerType>(lane);
  if (!pointer && !lane.isIntOrIndexOrFloat())
    return std::nullopt;
  uint64_t width = pointer          ? pointerWidth(pointer.addressSpace())
                   : lane.isIndex() ? indexBits
                                    : lane.bitWidth();
  // Only the last dimension is a vector to LLVM. The others are arrays.
  ArrayRef<int64_t> shape = type.shape();
  if (!shape.empty())
    width = llvm::SaturatingMultiply(width, uint64_t(shape.consume_back()));
  TypeLayout layout;
  layout.alignment = vectorAlignment(width);
  layout.size = paddedSize(bytesForBits(width), layout.alignment);
  layout.isExact = !type.isScalable() &&
                   (isComplete || (!pointer && layout.size * 8 == width));
  for (int64_t rows : shape)
    layout = layoutOfArray(layout, rows);
  return layout;
}

std::optional<TypeLayout>
TargetInfo::layoutOfMemRef(BaseMemRefType type) const {
  TypeLayout index = layoutOfScalar(indexBits, integerAlignment(indexBits));
  if (!type.hasRank())
    return layoutOfRecord({index, layoutOfPointer(0)});
  TypeLayout pointer = layoutOfPointer(type.memorySpaceAsInt().value_or(0));
  return layoutOfRecord(
      {pointer, pointer, layoutOfArray(index, 1 + 2 * uint64_t(type.rank()))});
}

std::optional<TypeLayout> TargetInfo::layoutOf(Type type) const {
  if (type.isIntOrIndex()) {
    unsigned width = type.isIndex() ? indexBits : type.bitWidth();
    return layoutOfScalar(width, integerAlignment(width));
  }
  if (type.isFloat())
    return layoutOfScalar(type.bitWidth(), floatAlignment(type.bitWidth()));
  if (auto pointer = dyn_cast<LLVM::PointerType>(type))
    return layoutOfPointer(pointer.addressSpace());
  if (isa<FunctionType>(type))
    return layoutOfPointer(0);
  if (auto vector = dyn_cast<VectorType>(type))
    return layoutOfVector(vector);
  if (auto memref = dyn_cast<BaseMemRefType>(type))
    return layoutOfMemRef(memref);
  if (auto complex = dyn_cast<ComplexType>(type)) {
    TypeLayout part = *layoutOf(complex.elementType());
    return layoutOfRecord({part, part});
  }
  if (auto array = dyn_cast<LLVM::ArrayType>(type)) {
    std::optional<TypeLayout> element = layoutOf(array.elementType());
    return element ? layoutOfArray(*element, array.size()) : element;
  }
  auto record = dyn_cast<LLVM::StructType>(type);
  if (!record || !LLVM::hasBody(record))
    return std::nullopt;
  SmallVector<TypeLayout> fields;
  for (size_t i = 0, e = LLVM::numFields(record); i != e; ++i) {
    std::optional<TypeLayout> field = layoutOf(LLVM::fieldType(record, i));
    if (!field)
      return std::nullopt;
    fields.push_back(*field);
  }
  return layoutOfRecord(fields, record.isPacked());
}
