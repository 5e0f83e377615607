//===- Utils.h - Helpers for inspecting and building vector ops -----------===//

#ifndef CAIRN_LIB_DIALECT_VECTOR_IR_UTILS_H
#define CAIRN_LIB_DIALECT_VECTOR_IR_UTILS_H

#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/Dialect/Vector/Ops.h"

namespace cairn::vector {

/// An index or a mask entry that selects nothing, and so gives poison.
inline constexpr int64_t poisonIndex = -1;

/// A view of `vector.transfer_read` or `vector.transfer_write`.
class TransferOp : public OpView {
public:
  using OpView::OpView;
  static bool classof(const Operation *op) {
    return isa<TransferReadOp, TransferWriteOp>(op);
  }

  bool isRead() const { return isa<TransferReadOp>(operation()); }
  OpOperand &baseOperand() const {
    return operation()->opOperand(isRead() ? 0 : 1);
  }
  Value base() const { return baseOperand().get(); }
  ShapedType baseType() const { return cast<ShapedType>(base().type()); }
  ValueRange indices() const {
    return operation()->operandGroup(isRead() ? 1 : 2);
  }
  /// What is read, or what is to be written.
  Value vector() const {
    return isRead() ? operation()->result() : operation()->operand(0);
  }
  VectorType vectorType() const { return cast<VectorType>(vector().type()); }
  /// Null if there is none.
  Value mask() const {
    ValueRange group = operation()->operandGroup(maskGroup);
    return group.empty() ? Value() : group.front();
  }
  void setMask(ValueRange mask) const {
    operation()->setOperandGroup(maskGroup, mask);
  }
  AffineMap permutationMap() const {
    return TransferReadOp(operation()).permutationMap();
  }
  ArrayAttr inBoundsAttr() const {
    return TransferReadOp(operation()).inBounds();
  }
  bool isInBounds(unsigned dim) const {
    return cast<BoolAttr>(inBoundsAttr()[dim]).value();
  }
  /// Whether some lane may lie past the end of the base.
  bool mayBeOutOfBounds() const;
  /// The dimension of the base along which one of the vector runs. Empty if it
  /// repeats one element.
  std::optional<unsigned> baseDimOf(unsigned dim) const;
  /// The dimension of the mask that belongs to one of the vector, which must
  /// have a `baseDimOf`.
  unsigned maskDimOf(unsigned dim) const;

private:
  static constexpr unsigned maskGroup = TransferReadOp::maskGroup;
  static_assert(maskGroup == TransferWriteOp::maskGroup);
};

/// `map` must be a valid permutation map for `vector`.
VectorType transferMaskType(VectorType vector, AffineMap map);
/// The permutation map of a transfer that gives none. Null if the ranks do not
/// allow one.
AffineMap defaultPermutationMap(ShapedType base, VectorType vector);
ArrayAttr boolArray(Context &context, ArrayRef<bool> values);
/// The members of an array of integers.
SmallVector<int64_t, 4> integersOf(ArrayAttr array);

/// The dimensions of `type` that `dims` lists, in that order.
VectorType selectDims(VectorType type, ArrayRef<int64_t> dims);
/// What remains of `type` after `count` indices: a vector, or else its lane.
Type dropLeadingDims(VectorType type, unsigned count);
/// `type` with another size in one dimension.
VectorType withDimSize(VectorType type, unsigned dim, int64_t size);
/// The shape of a vector. A scalar has none.
inline ArrayRef<int64_t> shapeOrEmpty(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector ? vector.shape() : ArrayRef<int64_t>();
}
bool isBroadcastable(Type source, VectorType result);
/// Null if the operands of `vector.shuffle` do not fit each other.
VectorType shuffledType(VectorType first, VectorType second, int64_t count);
/// `rhs` is a vector of rank 1, or a scalar.
VectorType outerProductType(VectorType lhs, Type rhs);

/// Visits each position in `shape`, in row-major order.
void forEachPosition(ArrayRef<int64_t> shape,
                     function_ref<void(ArrayRef<int64_t>)> visit);
/// The row-major number of `position`. Missing trailing indices count as zero.
int64_t linearize(ArrayRef<int64_t> position, ArrayRef<int64_t> shape);

/// The arith kind that combines two scalars of type `lane` as `kind` does.
arith::AtomicRMWKind scalarKindOf(CombiningKind kind, Type lane);
/// Whether `kind` can combine scalars of type `lane`.
bool isSupportedKind(CombiningKind kind, Type lane);
/// Where a reduction with no accumulator starts. A sum of floats starts at a
/// positive zero, as in MLIR.
TypedAttr reductionIdentityOf(CombiningKind kind, Type lane);
/// Builds `lhs` combined with `rhs`, which are scalars or vectors of one type.
Value createCombination(Builder &builder, CombiningKind kind, Value lhs,
                        Value rhs);

/// The indexing map of operand 0, 1 or 2.
inline AffineMap indexingMapOf(ContractOp op, unsigned operand) {
  return cast<AffineMapAttr>(op.indexingMaps()[operand]).value();
}
/// A vector with the lanes of `lhs`, and a dimension for each loop.
VectorType iterationSpaceOf(ContractOp op);

/// The op that `mask` masks, or null if its region has only the terminator.
Operation *maskedOp(MaskOp mask);
inline bool isMasked(Operation *op) {
  return llvm::isa_and_present<MaskOp>(op->parentOp());
}
/// The type of the mask that `op` takes in a `vector.mask`, or null if it
/// cannot be masked.
VectorType expectedMaskType(Operation *op);

} // namespace cairn::vector

#endif // CAIRN_LIB_DIALECT_VECTOR_IR_UTILS_H
