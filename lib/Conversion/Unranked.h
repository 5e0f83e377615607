//===- Unranked.h - Descriptors whose rank is not known -------------------===//
//
// An unranked memref points at a ranked descriptor in memory: two pointers, and
// then the offset, the sizes and the strides, one after another.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_UNRANKED_H
#define CAIRN_LIB_CONVERSION_UNRANKED_H

#include "Conversion/Lowering.h"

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
  /// All the fields, of a memref that is known to fit `type`.
  MemRefFields load(MemRefType type) const;

private:
  Lowering &l;
  UnrankedFields fields;
  Type bufferPointer;
};

/// The size of a descriptor.
IndexValue descriptorBytes(Lowering &lowering, IndexValue rank);

/// The two pointers of a memref, ranked or not. The other fields are unset.
MemRefFields pointersOf(Lowering &lowering, Value memref);

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_UNRANKED_H
