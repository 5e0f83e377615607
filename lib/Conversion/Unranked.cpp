//===- Unranked.cpp - Descriptors whose rank is not known -----------------===//

#include "Conversion/Unranked.h"

using namespace cairn;

StoredDescriptor::StoredDescriptor(Lowering &lowering, UnrankedFields fields,
                                   BaseMemRefType type)
    : l(lowering), fields(fields), bufferPointer(l.types().pointerType(type)) {}

Value StoredDescriptor::alignedAddress() const {
  return advance(l, fields.descriptor, bufferPointer, 1);
}

Value StoredDescriptor::offsetAddress() const {
  return advance(l, fields.descriptor, bufferPointer, 2);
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

MemRefFields StoredDescriptor::load(MemRefType type) const {
  return unpack(
      l, type,
      l.emitTentatively<LLVM::LoadOp>(l.convert(type), fields.descriptor));
}

static int64_t indexBytes(Lowering &l) {
  return int64_t(l.layoutOf(l.indexType()).size);
}

IndexValue cairn::descriptorBytes(Lowering &l, IndexValue rank) {
  auto pointerBytes = int64_t(l.layoutOf(l.pointerType()).size);
  return add(l, multiply(l, rank, 2 * indexBytes(l)),
             2 * pointerBytes + indexBytes(l));
}

MemRefFields cairn::pointersOf(Lowering &l, Value memref) {
  if (isa<MemRefType>(memref.type())) {
    MemRefFields fields = l.memref(memref);
    return {fields.allocated, fields.aligned};
  }
  StoredDescriptor stored(l, memref);
  return {stored.loadAllocated(), stored.loadAligned()};
}
