//===- VerifyMemory.cpp - Checks of the vector ops that access memory -----===//

#include "Dialect/Utils/Elements.h"
#include "Dialect/Utils/MixedList.h"
#include "Dialect/Vector/Hooks.h"
#include "Dialect/Vector/IR/Utils.h"
#include "cairn/Interfaces/Destinations.h"
#include "llvm/ADT/SmallBitVector.h"

using namespace cairn;
using namespace cairn::vector;

static LogicalResult verifyAccess(Operation *op, MemRefType memref,
                                  VectorType vector, ValueRange indices) {
  bool isOneElement =
      !vector.isScalable() && (vector.rank() == 0 || vector.numElements() == 1);
  if (!isOneElement && !memref.isLastDimUnitStride())
    return op->emitOpError()
           << "needs a last stride of 1, which " << memref << " does not have";
  if (memref.rank() < vector.rank())
    return op->emitOpError() << "needs a memref with at least the rank of "
                             << vector << ", but has " << memref;
  Type element = memref.elementType();
  if (element != vector && element != vector.elementType())
    return op->emitOpError() << "needs a memref of " << vector << " or of "
                             << vector.elementType() << ", but has " << memref;
  return verifyIndexCount(op, memref, indices);
}

LogicalResult vector::verify(LoadOp op) {
  return verifyAccess(op, op.baseType(), op.type(), op.indices());
}

LogicalResult vector::verify(StoreOp op) {
  return verifyAccess(op, op.baseType(), op.valueToStoreType(), op.indices());
}

//===----------------------------------------------------------------------===//
// Masked accesses
//===----------------------------------------------------------------------===//

/// Each of `perLane` must have one lane for each of `vector`.
static LogicalResult verifyMaskedAccess(Operation *op, Value base,
                                        ValueRange indices, VectorType vector,
                                        ValueRange perLane) {
  auto type = cast<ShapedType>(base.type());
  if (type.elementType() != vector.elementType())
    return op->emitOpError() << "needs elements of " << vector.elementType()
                             << ", but has " << type;
  for (Type other : perLane.types())
    if (cast<VectorType>(other).shape() != vector.shape() ||
        cast<VectorType>(other).scalableDims() != vector.scalableDims())
      return op->emitOpError()
             << "needs " << other << " to have the shape of " << vector;
  return verifyIndexCount(op, type, indices);
}

static LogicalResult verifyFixedMask(Operation *op, VectorType mask) {
  if (mask.isScalable())
    return op->emitOpError() << "cannot take the scalable mask " << mask;
  return success();
}

LogicalResult vector::verify(MaskedLoadOp op) {
  return verifyMaskedAccess(op, op.base(), op.indices(), op.type(), op.mask());
}

LogicalResult vector::verify(MaskedStoreOp op) {
  return verifyMaskedAccess(op, op.base(), op.indices(), op.valueToStoreType(),
                            op.mask());
}

LogicalResult vector::verify(ExpandLoadOp op) {
  if (failed(verifyFixedMask(op, op.maskType())))
    return failure();
  return verifyMaskedAccess(op, op.base(), op.indices(), op.type(), op.mask());
}

LogicalResult vector::verify(CompressStoreOp op) {
  if (failed(verifyFixedMask(op, op.maskType())))
    return failure();
  return verifyMaskedAccess(op, op.base(), op.indices(), op.valueToStoreType(),
                            op.mask());
}

LogicalResult vector::verify(GatherOp op) {
  return verifyMaskedAccess(op, op.base(), op.offsets(), op.type(),
                            {op.indices(), op.mask()});
}

LogicalResult vector::verify(ScatterOp op) {
  if (failed(verifyDestinations(op)))
    return failure();
  return verifyMaskedAccess(op, op.base(), op.offsets(), op.valueToStoreType(),
                            {op.indices(), op.mask()});
}

constinit const DestinationStyle vector::initIsFirstOperand = {
    [](Operation *) { return Span{0, 1}; }};

//===----------------------------------------------------------------------===//
// Transfers
//===----------------------------------------------------------------------===//

/// The bits in the last dimension of a vector, or in a scalar. Zero if unknown.
static int64_t minorBits(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  Type lane = vector ? vector.elementType() : type;
  int64_t count = vector && vector.rank() != 0 ? vector.shape().back() : 1;
  if (auto pair = dyn_cast<ComplexType>(lane))
    return 2 * minorBits(pair.elementType());
  return lane.isIntOrIndexOrFloat() ? mulStatic(count, lane.bitWidth()) : 0;
}

static LogicalResult verifyPermutationMap(TransferOp op) {
  AffineMap map = op.permutationMap();
  if (map.numSymbols() != 0 || map.numDims() != op.baseType().rank())
    return op.emitOpError() << "needs a permutation map with one input for "
                               "each dimension of "
                            << op.baseType();
  if (!op.isRead() && !map.isProjectedPermutation())
    return op.emitOpError()
           << "needs a permutation map whose results are distinct dimensions";
  llvm::SmallBitVector isUsed(map.numDims());
  for (AffineExpr result : map.results()) {
    auto dim = dyn_cast<AffineDimExpr>(result);
    if (dim ? isUsed[dim.position()] : result.asConstant() != 0)
      return op.emitOpError() << "needs a permutation map whose results are "
                                 "distinct dimensions, or 0";
    if (dim)
      isUsed.set(dim.position());
  }
  return success();
}

static LogicalResult verifyTransfer(TransferOp op) {
  ShapedType base = op.baseType();
  VectorType vector = op.vectorType();
  if (failed(verifyIndexCount(op, base, op.indices())))
    return failure();
  int64_t elementBits = minorBits(base.elementType());
  if (elementBits == 0 &&
      !isa<DialectType, OpaqueType>(elementTypeOrSelf(base.elementType())))
    return op.emitOpError()
           << "cannot transfer elements of type " << base.elementType();
  if (elementBits > 0 && minorBits(vector) % elementBits != 0)
    return op.emitOpError() << "needs each row of " << vector
                            << " to be whole elements of " << base;
  auto element = dyn_cast<VectorType>(base.elementType());
  if (element && element.rank() > vector.rank())
    return op.emitOpError()
           << "needs a vector with at least the rank of " << element;
  if (element && op.mask())
    return op.emitOpError() << "cannot take a mask, since the elements of "
                            << base << " are vectors";

  AffineMap map = op.permutationMap();
  unsigned rank = vector.rank() - (element ? element.rank() : 0);
  if (map.numResults() != rank)
    return op.emitOpError() << "needs a permutation map with " << rank
                            << " results, but it has " << map.numResults();
  if (failed(verifyPermutationMap(op)))
    return failure();
  if (op.inBoundsAttr().size() != rank)
    return op.emitOpError() << "needs " << rank << " entries in 'in_bounds', "
                            << "but has " << op.inBoundsAttr().size();
  if (op.mask() && op.mask().type() != transferMaskType(vector, map))
    return op.emitOpError()
           << "needs a mask of type " << transferMaskType(vector, map)
           << ", but has " << op.mask().type();
  return success();
}

LogicalResult vector::verify(TransferReadOp op) {
  Type element = elementTypeOrSelf(op.base().type());
  if (op.padding().type() != element)
    return op.emitOpError() << "needs padding of type " << element
                            << ", but has " << op.padding().type();
  if (!isa<VectorType>(element) && !VectorType::isValidElementType(element))
    return op.emitOpError() << "cannot read elements of type " << element;
  return verifyTransfer(TransferOp(op));
}

LogicalResult vector::verify(TransferWriteOp op) {
  if (failed(verifyTransfer(TransferOp(op))))
    return failure();
  return verifyDestinations(op);
}

LogicalResult vector::verify(TypeCastOp op) {
  auto source = cast<MemRefType>(op.memref().type());
  auto flatten = [](MemRefType type) {
    SmallVector<int64_t, 8> shape(type.shape());
    if (auto element = dyn_cast<VectorType>(type.elementType()))
      llvm::append_range(shape, element.shape());
    return std::pair(shape, elementTypeOrSelf(type.elementType()));
  };
  if (!source.canonicalizeStridedLayout().hasIdentityLayout() ||
      !op.type().hasIdentityLayout())
    return op.emitOpError() << "needs memrefs that have no layout";
  if (source.memorySpace() != op.type().memorySpace())
    return op.emitOpError() << "cannot change the memory space";
  if (flatten(source) != flatten(op.type()))
    return op.emitOpError() << "needs " << op.type()
                            << " to hold the same scalars as " << source;
  return success();
}
