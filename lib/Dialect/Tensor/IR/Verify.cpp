//===- Verify.cpp - Verifiers of the tensor dialect -----------------------===//

#include "Dialect/Tensor/Hooks.h"
#include "Dialect/Tensor/IR/Utils.h"
#include "Dialect/Utils/Elements.h"

using namespace cairn;
using namespace cairn::tensor;

/// As a shape is written in a type: `4x?`.
static std::string describeShape(ArrayRef<int64_t> shape) {
  std::string text;
  llvm::raw_string_ostream os(text);
  llvm::interleave(
      shape, os,
      [&](int64_t size) {
        if (ShapedType::isDynamic(size))
          os << '?';
        else
          os << size;
      },
      "x");
  return text;
}

static LogicalResult reportWrongShape(Operation *op, ArrayRef<int64_t> shape) {
  return op->emitOpError() << "has type '" << op->result().type()
                           << "', but its operands give the shape "
                           << describeShape(shape);
}

//===----------------------------------------------------------------------===//
// Making tensors
//===----------------------------------------------------------------------===//

LogicalResult tensor::verify(EmptyOp op) {
  return verifyDynamicSizes(op, op.type(), op.dynamicSizes());
}

LogicalResult tensor::verify(SplatOp op) {
  return verifyDynamicSizes(op, op.type(), op.dynamicSizes());
}

LogicalResult tensor::verify(GenerateOp op) {
  return verifyDynamicSizes(op, op.type(), op.dynamicSizes());
}

LogicalResult tensor::verify(FromElementsOp op) {
  RankedTensorType type = op.type();
  if (int64_t(op.elements().size()) != type.numElements())
    return op.emitOpError() << "needs " << type.numElements()
                            << " elements, not " << op.elements().size();
  for (Type element : op.elements().types())
    if (element != type.elementType())
      return op.emitOpError()
             << "needs elements of type '" << type.elementType() << "', not '"
             << element << "'";
  return success();
}

LogicalResult tensor::verifyElementRegion(Operation *op) {
  auto type = cast<RankedTensorType>(op->result().type());
  Block &body = op->region().front();
  if (body.numArguments() != type.rank() ||
      !llvm::all_of(body.argumentTypes(), std::mem_fn(&Type::isIndex)))
    return op->emitOpError()
           << "needs a body that takes " << type.rank()
           << " indices, but it takes (" << body.argumentTypes() << ")";
  Type yielded = body.back().operand(0).type();
  if (yielded != type.elementType())
    return op->emitOpError() << "has elements of type '" << type.elementType()
                             << "', but its body yields '" << yielded << "'";
  return success();
}

LogicalResult tensor::verify(PadOp pad) {
  RankedTensorType source = pad.sourceType();
  if (failed(lowPadding(pad).verify(pad, "low paddings", source.rank(),
                                    /*mayBeNegative=*/true)) ||
      failed(highPadding(pad).verify(pad, "high paddings", source.rank(),
                                     /*mayBeNegative=*/true)))
    return failure();
  // The result type may state a size that the operands leave open.
  SmallVector<int64_t, 4> shape =
      paddedShape(source.shape(), pad.staticLow(), pad.staticHigh());
  if (pad.type().rank() != source.rank() ||
      !statesNoMore(pad.type().shape(), shape))
    return reportWrongShape(pad, shape);
  for (auto [size, low, high, padded] : llvm::zip_equal(
           source.shape(), pad.staticLow(), pad.staticHigh(), shape))
    if (ShapedType::isDynamic(padded) &&
        llvm::none_of(ArrayRef({size, low, high}), ShapedType::isDynamic))
      return pad.emitOpError() << "has a size that overflows";
  return success();
}

LogicalResult tensor::verify(ConcatOp op) {
  RankedTensorType result = op.type();
  if (op.inputs().empty())
    return op.emitOpError() << "needs at least one tensor";
  for (Type input : op.inputs().types())
    if (cast<ShapedType>(input).rank() != result.rank() ||
        elementTypeOrSelf(input) != result.elementType())
      return op.emitOpError()
             << "needs the rank and the element type of '" << result
             << "' in each input, unlike '" << input << "'";
  if (op.dim() >= result.rank())
    return op.emitOpError() << "cannot join along dimension " << op.dim()
                            << " of tensors of rank " << result.rank();
  auto shape = concatenatedShape(op.inputs().types(), op.dim());
  if (!shape)
    return op.emitOpError() << "needs inputs whose sizes differ only in "
                            << "dimension " << op.dim();
  if (!areCompatibleShapes(*shape, result.shape()))
    return reportWrongShape(op, *shape);
  return success();
}

//===----------------------------------------------------------------------===//
// Queries and elements
//===----------------------------------------------------------------------===//

LogicalResult tensor::verify(DimOp dim) {
  auto type = cast<ShapedType>(dim.source().type());
  if (type.hasRank() && type.rank() == 0)
    return dim.emitOpError()
           << "needs a tensor that has dimensions, not '" << type << "'";
  return success();
}

LogicalResult tensor::verify(ExtractOp op) {
  return verifyIndexCount(op, op.tensorType(), op.indices());
}

LogicalResult tensor::verify(InsertOp op) {
  return verifyIndexCount(op, op.destType(), op.indices());
}

/// Checks that `slices` is the type of what `indices` selects from `whole`.
static LogicalResult verifySelection(Operation *op, RankedTensorType whole,
                                     RankedTensorType indices,
                                     ArrayRef<int64_t> dims,
                                     RankedTensorType slices) {
  if (dims.empty() || dims.front() < 0 || dims.back() >= whole.rank() ||
      llvm::adjacent_find(dims, std::greater_equal<>()) != dims.end())
    return op->emitOpError() << "needs one or more dimensions of '" << whole
                             << "', in increasing order";
  if (indices.rank() == 0 || indices.shape().back() != int64_t(dims.size()))
    return op->emitOpError()
           << "needs indices whose last dimension has the size " << dims.size()
           << ", not '" << indices << "'";

  SmallVector<int64_t> full(indices.shape().drop_back()), reduced = full;
  for (auto [dim, size] : llvm::enumerate(whole.shape())) {
    bool isSelected = llvm::binary_search(dims, int64_t(dim));
    full.push_back(isSelected ? 1 : size);
    if (!isSelected)
      reduced.push_back(size);
  }
  if (slices != withShape(whole, full) && slices != withShape(whole, reduced))
    return op->emitOpError()
           << "needs slices of type '" << withShape(whole, full) << "' or '"
           << withShape(whole, reduced) << "', not '" << slices << "'";
  return success();
}

LogicalResult tensor::verify(GatherOp op) {
  return verifySelection(op, op.sourceType(), op.indicesType(), op.gatherDims(),
                         op.type());
}

LogicalResult tensor::verify(ScatterOp op) {
  if (!op.unique())
    return op.emitOpError() << "must be marked 'unique'";
  return verifySelection(op, op.destType(), op.indicesType(), op.scatterDims(),
                         op.sourceType());
}

//===----------------------------------------------------------------------===//
// Slices
//===----------------------------------------------------------------------===//

/// Checks that `part` is the type of what `slice` selects from `whole`.
static LogicalResult verifySlice(Operation *op, const Slice &slice,
                                 RankedTensorType whole,
                                 RankedTensorType part) {
  if (failed(slice.verifyLists(op, whole.rank(), whole.rank())))
    return failure();
  if (part.elementType() != whole.elementType() ||
      !findDroppedDims(slice.sizes.integers, part.shape()))
    return op->emitOpError()
           << "has a slice of type '" << part << "', but its operands give '"
           << withShape(whole, slice.sizes.integers)
           << "', from which only dimensions of size 1 may be dropped";
  return slice.verifyBounds(op, whole.shape());
}

LogicalResult tensor::verify(ExtractSliceOp op) {
  return verifySlice(op, Slice::of(op), op.sourceType(), op.type());
}

LogicalResult tensor::verify(InsertSliceOp op) {
  return verifySlice(op, Slice::of(op), op.destType(), op.sourceType());
}

LogicalResult tensor::verify(ParallelInsertSliceOp op) {
  return verifySlice(op, Slice::of(op), op.destType(), op.sourceType());
}

//===----------------------------------------------------------------------===//
// Other shapes and types
//===----------------------------------------------------------------------===//

LogicalResult tensor::verify(BitcastOp op) {
  Type from = elementTypeOrSelf(op.source().type());
  Type to = elementTypeOrSelf(op.type());
  if (from.bitWidth() != to.bitWidth())
    return op.emitOpError() << "needs elements of one width, not '" << from
                            << "' and '" << to << "'";
  return success();
}

static LogicalResult verifyReshape(Operation *op, ArrayAttr reassociation,
                                   RankedTensorType expanded,
                                   RankedTensorType collapsed) {
  if (failed(
          verifyGroups(op, reassociation, expanded.shape(), collapsed.shape())))
    return failure();
  auto mayBeOne = [](int64_t size) { return mayBeEqual(size, 1); };
  if (collapsed.rank() == 0 && !llvm::all_of(expanded.shape(), mayBeOne))
    return op->emitOpError()
           << "can pair a tensor of rank 0 only with sizes of 1";
  return success();
}

LogicalResult tensor::verify(ExpandShapeOp op) {
  MixedList sizes(op.staticOutputShape(), op.outputShape());
  if (failed(sizes.verify(op, "output sizes", op.type().rank())))
    return failure();
  return verifyReshape(op, op.reassociation(), op.type(), op.sourceType());
}

LogicalResult tensor::verify(CollapseShapeOp op) {
  return verifyReshape(op, op.reassociation(), op.sourceType(), op.type());
}

LogicalResult tensor::verify(ReshapeOp op) {
  auto source = cast<ShapedType>(op.source().type());
  auto result = cast<ShapedType>(op.type());
  if (!result.hasRank())
    return success();
  if (source.hasStaticShape() && result.hasStaticShape() &&
      source.numElements() != result.numElements())
    return op.emitOpError() << "cannot turn " << source.numElements()
                            << " elements into " << result.numElements();
  if (op.shapeType().dimSize(0) != result.rank())
    return op.emitOpError()
           << "needs a shape of exactly " << result.rank()
           << " sizes for this result, not '" << op.shapeType() << "'";
  return success();
}
