//===- Verify.cpp - Checks of the vector ops that work on values ----------===//

#include "Dialect/Utils/MixedList.h"
#include "Dialect/Vector/Hooks.h"
#include "Dialect/Vector/IR/Utils.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallBitVector.h"

using namespace cairn;
using namespace cairn::vector;

/// `role` names a part of the op, as in "a result".
static LogicalResult verifyTypeIs(Operation *op, StringRef role, Type actual,
                                  Type expected) {
  if (actual == expected)
    return success();
  return op->emitOpError() << "needs " << role << " of type " << expected
                           << ", but has " << actual;
}

static LogicalResult verifyResultIs(Operation *op, Type expected) {
  return verifyTypeIs(op, "a result", op->result().type(), expected);
}

static LogicalResult verifyCount(Operation *op, StringRef things, size_t actual,
                                 int64_t expected) {
  if (int64_t(actual) == expected)
    return success();
  return op->emitOpError() << "needs " << expected << ' ' << things
                           << ", but has " << actual;
}

//===----------------------------------------------------------------------===//
// Making vectors
//===----------------------------------------------------------------------===//

LogicalResult vector::verify(BroadcastOp op) {
  if (isBroadcastable(op.source().type(), op.type()))
    return success();
  return op.emitOpError() << "cannot broadcast " << op.source().type() << " to "
                          << op.type();
}

static LogicalResult verifyLanes(Operation *op, VectorType type,
                                 TypeRange lanes) {
  for (Type lane : lanes)
    if (failed(verifyTypeIs(op, "elements", lane, type.elementType())))
      return failure();
  return verifyCount(op, "elements", lanes.size(), type.numElements());
}

LogicalResult vector::verify(FromElementsOp op) {
  return verifyLanes(op, op.type(), op->operandTypes());
}

LogicalResult vector::verify(ToElementsOp op) {
  return verifyLanes(op, op.sourceType(), op->resultTypes());
}

LogicalResult vector::verify(ConstantMaskOp op) {
  VectorType type = op.type();
  ArrayRef<int64_t> sizes = op.maskDimSizes();
  if (failed(verifyCount(op, "sizes", sizes.size(), std::max(type.rank(), 1U))))
    return failure();
  for (auto [dim, size] : llvm::enumerate(sizes)) {
    int64_t whole = type.rank() != 0 ? type.dimSize(dim) : 1;
    if (size < 0 || size > whole)
      return op.emitOpError()
             << "has the size " << size << ", which is not from 0 to " << whole;
    if (type.rank() != 0 && type.scalableDims()[dim] && size % whole != 0)
      return op.emitOpError() << "cannot set part of a scalable dimension";
  }
  if (size_t zeros = llvm::count(sizes, 0); zeros != 0 && zeros != sizes.size())
    return op.emitOpError() << "needs all sizes to be 0 if one is";
  return success();
}

LogicalResult vector::verify(CreateMaskOp op) {
  return verifyCount(op, "bounds", op.bounds().size(),
                     std::max(op.type().rank(), 1U));
}

//===----------------------------------------------------------------------===//
// Moving lanes
//===----------------------------------------------------------------------===//

static LogicalResult verifyPosition(Operation *op, VectorType whole, Type part,
                                    ArrayRef<int64_t> position,
                                    ValueRange dynamic) {
  if (failed(verifyCount(op, "dynamic indices", dynamic.size(),
                         llvm::count(position, ShapedType::dynamic))))
    return failure();
  if (position.size() > whole.rank())
    return op->emitOpError()
           << "has more indices than " << whole << " has dimensions";
  for (auto [index, size] : llvm::zip(position, whole.shape()))
    if (ShapedType::isStatic(index) && (index < poisonIndex || index >= size))
      return op->emitOpError()
             << "has the index " << index << ", which is out of bounds";
  Type expected = dropLeadingDims(whole, position.size());
  // MLIR lets a vector of one lane stand for an extracted scalar.
  if (auto single = dyn_cast<VectorType>(part);
      single && isa<ExtractOp>(op) && single.shape() == ArrayRef<int64_t>(1) &&
      single.elementType() == expected)
    return success();
  return verifyTypeIs(op, "a part", part, expected);
}

LogicalResult vector::verify(ExtractOp op) {
  return verifyPosition(op, op.sourceType(), op.result().type(),
                        op.staticPosition(), op.dynamicPosition());
}

LogicalResult vector::verify(InsertOp op) {
  return verifyPosition(op, op.type(), op.valueToStore().type(),
                        op.staticPosition(), op.dynamicPosition());
}

/// Checks a box of `sizes` at `offsets`, in the first dimensions of `whole`.
static LogicalResult verifyBox(Operation *op, VectorType whole,
                               ArrayRef<int64_t> offsets,
                               ArrayRef<int64_t> sizes, ArrayAttr strides) {
  if (llvm::any_of(integersOf(strides), [](int64_t s) { return s != 1; }))
    return op->emitOpError() << "needs every stride to be 1";
  for (auto [dim, offset, size] : llvm::enumerate(offsets, sizes)) {
    if (offset < 0 || size < 1 || size > whole.dimSize(dim) - offset)
      return op->emitOpError()
             << "has a slice that leaves dimension " << dim << " of " << whole;
  }
  return success();
}

LogicalResult vector::verify(ExtractStridedSliceOp op) {
  VectorType source = op.sourceType();
  SmallVector<int64_t, 4> shape = integersOf(op.sizes());
  if (op.offsets().size() != shape.size() ||
      op.strides().size() != shape.size() || shape.size() > source.rank())
    return op.emitOpError() << "needs equally many offsets, sizes and strides, "
                               "and at most one for each dimension";
  if (failed(
          verifyBox(op, source, integersOf(op.offsets()), shape, op.strides())))
    return failure();
  for (auto [dim, size] : llvm::enumerate(shape))
    if (source.scalableDims()[dim] && size != source.dimSize(dim))
      return op.emitOpError() << "cannot take part of a scalable dimension";
  llvm::append_range(shape, source.shape().drop_front(shape.size()));
  return verifyResultIs(
      op, VectorType::get(shape, source.elementType(), source.scalableDims()));
}

LogicalResult vector::verify(InsertStridedSliceOp op) {
  VectorType part = op.valueToStoreType(), dest = op.type();
  if (failed(verifyCount(op, "offsets", op.offsets().size(), dest.rank())) ||
      failed(verifyCount(op, "strides", op.strides().size(), part.rank())))
    return failure();
  if (part.rank() > dest.rank())
    return op.emitOpError() << "cannot insert " << part << " into " << dest;
  unsigned numLeading = dest.rank() - part.rank();
  for (auto [dim, isScalable] : llvm::enumerate(part.scalableDims()))
    if (isScalable != dest.scalableDims()[numLeading + dim] ||
        (isScalable && part.dimSize(dim) != dest.dimSize(numLeading + dim)))
      return op.emitOpError() << "cannot replace part of a scalable dimension";
  SmallVector<int64_t, 4> sizes(numLeading, 1);
  llvm::append_range(sizes, part.shape());
  return verifyBox(op, dest, integersOf(op.offsets()), sizes, op.strides());
}

static LogicalResult verifyScalableRun(Operation *op, VectorType whole,
                                       VectorType part, int64_t position) {
  if (!whole.isScalable())
    return op->emitOpError() << "needs a scalable vector, but has " << whole;
  if (position % part.dimSize(0) != 0)
    return op->emitOpError()
           << "needs a position that is a multiple of " << part.dimSize(0);
  return success();
}

LogicalResult vector::verify(ScalableExtractOp op) {
  return verifyScalableRun(op, op.sourceType(), op.type(), op.pos());
}

LogicalResult vector::verify(ScalableInsertOp op) {
  return verifyScalableRun(op, op.type(), op.valueToStoreType(), op.pos());
}

LogicalResult vector::verify(ShuffleOp op) {
  VectorType first = op.v1Type(), second = op.v2Type();
  VectorType expected = shuffledType(first, second, op.mask().size());
  if (!expected)
    return op.emitOpError() << "needs a mask that is not empty, and operands "
                               "that differ only in their first size";
  int64_t count =
      first.rank() == 0 ? 2 : addStatic(first.dimSize(0), second.dimSize(0));
  for (int64_t entry : op.mask())
    if (entry < poisonIndex || entry >= count)
      return op.emitOpError()
             << "has the mask entry " << entry << ", which is out of bounds";
  return verifyResultIs(op, expected);
}

static LogicalResult verifyInterleaving(Operation *op, VectorType half,
                                        VectorType whole) {
  if (whole.shape().back() % 2 != 0)
    return op->emitOpError() << "needs " << whole << " to have even rows";
  if (half.rank() == 0 && whole == VectorType::get(2, half.elementType()))
    return success();
  return verifyTypeIs(
      op, "halves", half,
      withDimSize(whole, whole.rank() - 1, whole.shape().back() / 2));
}

LogicalResult vector::verify(InterleaveOp op) {
  return verifyInterleaving(op, op.lhsType(), op.type());
}

LogicalResult vector::verify(DeinterleaveOp op) {
  return verifyInterleaving(op, op.res1Type(), op.sourceType());
}

LogicalResult vector::verify(TransposeOp op) {
  SmallVector<int64_t, 4> sorted(op.permutation());
  llvm::sort(sorted);
  if (!llvm::equal(sorted, llvm::seq<int64_t>(op.vectorType().rank())))
    return op.emitOpError()
           << "needs a permutation of the dimensions of " << op.vectorType();
  return verifyResultIs(op, selectDims(op.vectorType(), op.permutation()));
}

LogicalResult vector::verify(ShapeCastOp op) {
  VectorType source = op.sourceType(), result = op.type();
  if (source.numElements() != result.numElements() ||
      llvm::count(source.scalableDims(), true) !=
          llvm::count(result.scalableDims(), true))
    return op.emitOpError() << "cannot change the number of lanes, as from "
                            << source << " to " << result;
  return success();
}

LogicalResult vector::verify(BitCastOp op) {
  VectorType source = op.sourceType(), result = op.type();
  auto describeRows = [](VectorType type) {
    SmallVector<int64_t, 4> shape(type.shape());
    Type lane = type.elementType();
    int64_t width = lane.isIntOrIndexOrFloat() ? lane.bitWidth() : 64;
    shape.push_back(shape.empty() ? width
                                  : mulStatic(shape.pop_back_val(), width));
    return shape;
  };
  if (source.rank() != result.rank() ||
      describeRows(source) != describeRows(result))
    return op.emitOpError() << "needs " << source << " and " << result
                            << " to have the same rows, of equally many bits";
  return success();
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

static LogicalResult verifyKind(Operation *op, CombiningKind kind, Type type) {
  Type lane = elementTypeOrSelf(type);
  if (isSupportedKind(kind, lane))
    return success();
  return op->emitOpError() << "has a kind that cannot combine " << lane;
}

LogicalResult vector::verify(ReductionOp op) {
  if (op.vectorType().rank() > 1)
    return op.emitOpError()
           << "needs a vector of rank 0 or 1, but has " << op.vectorType();
  return verifyKind(op, op.kind(), op.vectorType());
}

LogicalResult vector::verify(MultiReductionOp op) {
  VectorType source = op.sourceType();
  SmallVector<int64_t, 4> kept;
  for (int64_t dim : llvm::seq<int64_t>(source.rank()))
    if (!llvm::is_contained(op.reductionDims(), dim))
      kept.push_back(dim);
  return verifyResultIs(op, kept.empty() ? source.elementType()
                                         : selectDims(source, kept));
}

LogicalResult vector::verify(ScanOp op) {
  VectorType source = op.sourceType();
  int64_t dim = op.reductionDim();
  if (dim < 0 || dim >= source.rank())
    return op.emitOpError() << "scans dimension " << dim << ", which " << source
                            << " does not have";
  auto kept = llvm::to_vector(llvm::seq<int64_t>(source.rank()));
  kept.erase(kept.begin() + dim);
  if (failed(verifyTypeIs(op, "an initial value", op.initialValueType(),
                          selectDims(source, kept))))
    return failure();
  return verifyKind(op, op.kind(), source);
}

LogicalResult vector::verify(OuterProductOp op) {
  if (auto row = dyn_cast<VectorType>(op.rhs().type())) {
    if (row.rank() != 1)
      return op.emitOpError()
             << "needs a scalar or a vector of rank 1, but has " << row;
    if (op.lhsType().isScalable() && !row.isScalable())
      return op.emitOpError() << "needs `rhs` to be scalable if `lhs` is";
  } else if (failed(verifyTypeIs(op, "a scalar", op.rhs().type(),
                                 op.type().elementType()))) {
    return failure();
  }
  if (failed(verifyKind(op, op.kind(), op.type())))
    return failure();
  return verifyResultIs(op, outerProductType(op.lhsType(), op.rhs().type()));
}

LogicalResult vector::verify(ContractOp op) {
  size_t numLoops = op.iteratorTypes().size();
  if (failed(verifyCount(op, "indexing maps", op.indexingMaps().size(), 3)))
    return failure();
  for (unsigned operand : {0, 1, 2}) {
    AffineMap map = indexingMapOf(op, operand);
    if (map.numSymbols() != 0 || map.numDims() != numLoops ||
        !map.isProjectedPermutation() ||
        map.numResults() != shapeOrEmpty(op->operand(operand).type()).size())
      return op.emitOpError()
             << "needs indexing map " << operand
             << " to pick a different loop for each dimension of its operand";
  }
  Type lane = op.lhsType().elementType();
  if (lane.isInteger() && !lane.isSignlessInteger())
    return op.emitOpError() << "needs signless integers, but has " << lane;

  bool isContracted = false;
  for (auto [loop, type] : llvm::enumerate(op.iteratorTypes())) {
    bool inLhs = indexingMapOf(op, 0).isFunctionOfDim(loop);
    bool inRhs = indexingMapOf(op, 1).isFunctionOfDim(loop);
    bool isReduced =
        cast<IteratorTypeAttr>(type).value() == IteratorType::reduction;
    if ((!inLhs && !inRhs) ||
        isReduced == indexingMapOf(op, 2).isFunctionOfDim(loop))
      return op.emitOpError()
             << "needs loop " << loop
             << " to index an input, and `acc` just if it is parallel";
    isContracted |= isReduced && inLhs && inRhs;
  }
  if (!isContracted)
    return op.emitOpError() << "needs a reduction that indexes both inputs";

  VectorType space = iterationSpaceOf(op);
  for (unsigned operand : {1, 2}) {
    AffineMap map = indexingMapOf(op, operand);
    for (auto [dim, size] :
         llvm::enumerate(shapeOrEmpty(op->operand(operand).type())))
      if (size != space.dimSize(map.dimPosition(dim)))
        return op.emitOpError() << "has operands that disagree on the size of "
                                << "loop " << map.dimPosition(dim);
  }
  if (auto acc = dyn_cast<VectorType>(op.acc().type()); acc && acc.rank() == 0)
    return op.emitOpError() << "needs a scalar in place of " << acc;
  return verifyKind(op, op.kind(), op.acc().type());
}

//===----------------------------------------------------------------------===//
// Masking and printing
//===----------------------------------------------------------------------===//

/// With no op to mask, each lane is that of the yielded value or of `passthru`.
static LogicalResult verifyPassthruOfValue(MaskOp op) {
  if (!op.passthru())
    return success();
  Type type = op.passthru().type();
  if (op->numResults() != 1 || op->result().type() != type)
    return op.emitOpError() << "needs one result, in the type of `passthru`";
  return verifyTypeIs(op, "a mask", op.maskType(), boolLike(type));
}

LogicalResult vector::verifyRegions(MaskOp op) {
  if (op.maskType().rank() == 0)
    return op.emitOpError() << "needs a mask of rank 1 or more";
  Block &body = op.maskRegion().front();
  Operation *yield = &body.back(), *inner = maskedOp(op);
  if (inner && inner->next() != yield)
    return op.emitOpError() << "can mask only one op";
  if (yield->operandTypes() != op->resultTypes())
    return op.emitOpError() << "needs the result types that its region yields";
  if (!inner)
    return verifyPassthruOfValue(op);
  VectorType expected = expectedMaskType(inner);
  if (!expected)
    return op.emitOpError() << "cannot mask '" << inner->name() << "'";
  if (yield->operands() != inner->results())
    return op.emitOpError() << "must yield the results of the op that it masks";
  if (op.passthru() && (!isa<TransferReadOp, GatherOp>(inner) ||
                        op.passthru().type() != inner->result().type()))
    return op.emitOpError() << "takes `passthru` only for a read or a gather, "
                               "and in the type of its result";
  return verifyTypeIs(op, "a mask", op.maskType(), expected);
}

LogicalResult vector::verify(PrintOp op) {
  if (op.stringLiteralAttr() &&
      (op.source() || op.punctuation() != Punctuation::newline))
    return op.emitOpError()
           << "takes no value and no punctuation beside a string";
  return success();
}
