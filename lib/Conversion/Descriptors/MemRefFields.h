//===- MemRefFields.h - A memref as separate scalars ----------------------===//
//
// Inside a function a memref is not a struct but its fields, and a field that
// is known is not a value but a number. So a view costs only the arithmetic
// that it needs at run time, and the descriptor struct is built only for the
// ABI or for an op that is not being lowered.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_DESCRIPTORS_MEMREFFIELDS_H
#define CAIRN_LIB_CONVERSION_DESCRIPTORS_MEMREFFIELDS_H

#include "Dialect/LLVM/IR/Types.h"

namespace cairn {

class Lowering;

/// A number of the converted index type, which may be known now.
class IndexValue {
public:
  IndexValue(int64_t constant = 0) : known(constant) {}
  /// Recognises the result of `llvm.mlir.constant`.
  IndexValue(Value value);

  bool operator==(const IndexValue &) const = default;
  bool isConstant() const { return !dynamic; }
  int64_t constant() const { return known; }
  /// Null for a constant; see `materialize`.
  Value value() const { return dynamic; }

private:
  Value dynamic;
  int64_t known = 0;
};

// Arithmetic that builds an op only if it must. Ops that end up unused are
// erased.
Value materialize(Lowering &lowering, IndexValue index);
IndexValue add(Lowering &lowering, IndexValue lhs, IndexValue rhs,
               LLVM::Overflow flags = LLVM::Overflow::none);
IndexValue multiply(Lowering &lowering, IndexValue lhs, IndexValue rhs,
                    LLVM::Overflow flags = LLVM::Overflow::none);
IndexValue product(Lowering &lowering, ArrayRef<IndexValue> factors);

/// `base` moved on by `count` elements of an llvm type.
Value advance(Lowering &lowering, Value base, Type element, IndexValue count,
              LLVM::GEPFlags flags = LLVM::GEPFlags::none);

/// The bytes from one element of an llvm type to the next.
IndexValue sizeOf(Lowering &lowering, Type type);

/// A ranked memref. It does not own its arrays.
struct MemRefFields {
  /// What is given back to the allocator.
  Value allocated;
  /// What `offset` counts from.
  Value aligned;
  IndexValue offset;
  ArrayRef<IndexValue> sizes;
  ArrayRef<IndexValue> strides;
};

/// An unranked memref.
struct UnrankedFields {
  IndexValue rank;
  /// The address of a ranked descriptor.
  Value descriptor;
};

/// The strides that leave no gaps in a buffer of these sizes.
SmallVector<IndexValue, 4> contiguousStrides(Lowering &lowering,
                                             ArrayRef<IndexValue> sizes);

/// The address of an element. `memref` and `indices` are operands of the op
/// being lowered, not converted ones. `isInBounds` promises that it exists.
Value elementAddress(Lowering &lowering, Value memref, ValueRange indices,
                     bool isInBounds = false);

/// Builds the descriptor struct of a memref of `type`.
Value pack(Lowering &lowering, MemRefType type, const MemRefFields &fields);
Value pack(Lowering &lowering, UnrankedFields fields);

/// Reads what `type` leaves open from a descriptor struct. The arrays last as
/// long as the body is being lowered.
MemRefFields unpack(Lowering &lowering, MemRefType type, Value descriptor);
UnrankedFields unpackUnranked(Lowering &lowering, Value descriptor);

/// What `type` says of the offset, the sizes and the strides, in that order:
/// numbers, or `ShapedType::dynamic`.
SmallVector<int64_t, 9> staticFields(MemRefType type);

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_DESCRIPTORS_MEMREFFIELDS_H
