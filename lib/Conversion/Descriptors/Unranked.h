//===- Unranked.h - Descriptors whose rank is not known -------------------===//
//
// An unranked memref points at a ranked descriptor in memory: two pointers, and
// then the offset, the sizes and the strides, one after another.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_DESCRIPTORS_UNRANKED_H
#define CAIRN_LIB_CONVERSION_DESCRIPTORS_UNRANKED_H

#include "Conversion/LLVM/Lowering.h"

namespace cairn {

/// Gives the addresses of the fields of a descriptor in memory.
class StoredDescriptor {
public:
  StoredDescriptor(Lowering &lowering, UnrankedFields fields,
                   BaseMemRefType type);
  /// That of an operand.
  StoredDescriptor(Lowering &lowering, Value memref)
      : StoredDescriptor(lowering, lowering.unranked(memref),
                         cast<BaseMemRefType>(memref.type())) {}

  IndexValue rank() const { return fields.rank; }
  Value allocatedAddress() const { return fields.descriptor; }
  Value alignedAddress() const;
  Value offsetAddress() const;
  Value sizeAddress(IndexValue dim) const;
  Value strideAddress(IndexValue dim) const;

  /// Each load is dropped if it is not used.
  Value loadAllocated() const;
  Value loadAligned() const;
  Value loadIndex(Value address) const;
  /// All the fields, of a memref that is known to fit `ranked`.
  MemRefFields load(MemRefType ranked) const;

private:
  Lowering &l;
  UnrankedFields fields;
  BaseMemRefType type;
  Type bufferPointer;
};

/// How the descriptors of an unranked type lie in the target's memory.
class DescriptorLayout {
public:
  DescriptorLayout(Lowering &lowering, Type type);

  /// The bytes up to the end of the last stride, which are those to copy.
  IndexValue bytes(IndexValue rank) const;
  /// The bytes to allocate, with the padding that the struct of a ranked
  /// descriptor has at its end. Both parts are multiples of `alignment`.
  IndexValue room(IndexValue rank) const;
  int64_t fixedRoom() const {
    return llvm::alignTo(offsetPosition + indexBytes, alignment);
  }
  int64_t roomPerDimension() const {
    return llvm::alignTo(2 * indexBytes, alignment);
  }

  uint64_t alignment, pointerBytes, indexBytes, offsetPosition;

private:
  Lowering &l;
};

/// The two pointers of a memref, ranked or not. The other fields are unset.
MemRefFields pointersOf(Lowering &lowering, Value memref);

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_DESCRIPTORS_UNRANKED_H
