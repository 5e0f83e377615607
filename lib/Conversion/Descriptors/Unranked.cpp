//===- Unranked.cpp - Descriptors whose rank is not known -----------------===//

#include "Conversion/Descriptors/Unranked.h"

using namespace cairn;

StoredDescriptor::StoredDescriptor(Lowering &lowering, UnrankedFields fields,
                                   BaseMemRefType type)
    : l(lowering), fields(fields), type(type),
      bufferPointer(l.types().pointerType(type)) {}

Value StoredDescriptor::alignedAddress() const {
  return advance(l, fields.descriptor, bufferPointer, 1);
}

Value StoredDescriptor::offsetAddress() const {
  DescriptorLayout layout(l, type);
  if (layout.offsetPosition == 2 * layout.pointerBytes)
    return advance(l, fields.descriptor, bufferPointer, 2);
  return advance(l, fields.descriptor, IntegerType::get(l.context(), 8),
                 int64_t(layout.offsetPosition));
}

Value StoredDescriptor::sizeAddress(IndexValue dim) const {
  Value base = offsetAddress();
  return advance(l, base, l.indexType(), add(l, dim, 1));
}

Value StoredDescriptor::strideAddress(IndexValue dim) const {
  return sizeAddress(add(l, dim, fields.rank));
}

Value StoredDescriptor::loadAllocated() const {
  return l.emitTentatively<LLVM::LoadOp>(bufferPointer, allocatedAddress());
}

Value StoredDescriptor::loadAligned() const {
  return l.emitTentatively<LLVM::LoadOp>(bufferPointer, alignedAddress());
}

Value StoredDescriptor::loadIndex(Value address) const {
  return l.emitTentatively<LLVM::LoadOp>(l.indexType(), address);
}

MemRefFields StoredDescriptor::load(MemRefType ranked) const {
  return unpack(
      l, ranked,
      l.emitTentatively<LLVM::LoadOp>(l.convert(ranked), fields.descriptor));
}

DescriptorLayout::DescriptorLayout(Lowering &lowering, Type type)
    : l(lowering) {
  TypeLayout pointer =
      l.layoutOf(l.types().pointerType(cast<BaseMemRefType>(type)));
  TypeLayout index = l.layoutOf(l.indexType());
  alignment = std::max(pointer.alignment, index.alignment);
  pointerBytes = pointer.size;
  indexBytes = index.size;
  offsetPosition = llvm::alignTo(2 * pointer.size, index.alignment);
}

IndexValue DescriptorLayout::bytes(IndexValue rank) const {
  return add(l, multiply(l, rank, int64_t(2 * indexBytes)),
             int64_t(offsetPosition + indexBytes));
}

IndexValue DescriptorLayout::room(IndexValue rank) const {
  return add(l, multiply(l, rank, roomPerDimension()), fixedRoom());
}

MemRefFields cairn::pointersOf(Lowering &l, Value memref) {
  if (isa<MemRefType>(memref.type())) {
    MemRefFields fields = l.memref(memref);
    return {fields.allocated, fields.aligned};
  }
  StoredDescriptor stored(l, memref);
  return {stored.loadAllocated(), stored.loadAligned()};
}
