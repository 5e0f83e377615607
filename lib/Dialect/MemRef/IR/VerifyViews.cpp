//===- VerifyViews.cpp - Checks that a view's type fits its source --------===//

#include "Dialect/MemRef/Hooks.h"
#include "Dialect/MemRef/IR/Shapes.h"

using namespace cairn;
using namespace cairn::memref;

static BaseMemRefType sourceTypeOf(Operation *view) {
  return cast<BaseMemRefType>(view->operand(0).type());
}

static BaseMemRefType resultTypeOf(Operation *view) {
  return cast<BaseMemRefType>(view->result().type());
}

static LogicalResult verifySameSpace(Operation *view) {
  if (sourceTypeOf(view).memorySpace() != resultTypeOf(view).memorySpace())
    return view->emitOpError() << "cannot change the memory space";
  return success();
}

static LogicalResult verifySameElements(Operation *view) {
  if (sourceTypeOf(view).elementType() != resultTypeOf(view).elementType())
    return view->emitOpError() << "cannot change the element type";
  return success();
}

static LogicalResult verifyNoLayouts(Operation *view) {
  for (BaseMemRefType type : {sourceTypeOf(view), resultTypeOf(view)})
    if (type.hasRank() && !cast<MemRefType>(type).hasIdentityLayout())
      return view->emitOpError()
             << "works only on memrefs with no layout, unlike '" << type << "'";
  return success();
}

static InFlightDiagnostic reportWrongType(Operation *view, Type expected) {
  return view->emitOpError() << "has type '" << resultTypeOf(view)
                             << "', but its operands give '" << expected << "'";
}

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

LogicalResult memref::verify(CastOp op) {
  if (areCastCompatible(op.source().type(), op.type()))
    return success();
  InFlightDiagnostic error = op.emitOpError();
  error << "cannot turn '" << op.source().type() << "' into '" << op.type()
        << "'";
  error.attachNote() << "a cast only hides or states the rank, sizes, strides "
                        "and offset";
  return error;
}

LogicalResult memref::verify(MemorySpaceCastOp op) {
  BaseMemRefType source = sourceTypeOf(op), result = resultTypeOf(op);
  Type expected =
      UnrankedMemRefType::get(source.elementType(), result.memorySpace());
  if (auto ranked = dyn_cast<MemRefType>(source))
    expected = MemRefType::get(ranked.shape(), ranked.elementType(),
                               ranked.layout(), result.memorySpace());
  if (expected != result)
    return reportWrongType(op, expected);
  return success();
}

LogicalResult memref::verify(DistinctObjectsOp op) {
  if (op.sources().empty())
    return op.emitOpError() << "needs at least one memref";
  if (op->operandTypes() != op->resultTypes())
    return op.emitOpError() << "needs one result like each operand";
  return success();
}

//===----------------------------------------------------------------------===//
// Slices
//===----------------------------------------------------------------------===//

static LogicalResult verifyViewSlice(Operation *op, const Slice &slice,
                                     unsigned numOffsets, unsigned rank) {
  return failure(failed(slice.verifyLists(op, numOffsets, rank)) ||
                 failed(verifySameSpace(op)) || failed(verifySameElements(op)));
}

LogicalResult memref::verify(SubViewOp view) {
  MemRefType source = view.sourceType(), result = view.type();
  Slice slice = Slice::of(view);
  if (failed(verifyViewSlice(view, slice, source.rank(), source.rank())))
    return failure();
  if (!source.isStrided())
    return view.emitOpError()
           << "needs a source with strides, not '" << source << "'";

  MemRefType full = inferSubViewType(source, slice);
  if (full != result &&
      (!findDroppedDims(full, result) ||
       Strides::of(full)->offset != Strides::of(result)->offset))
    return reportWrongType(view, full)
           << ", from which only dimensions of size 1 may be dropped";
  return slice.verifyBounds(view, source.shape());
}

LogicalResult memref::verify(ReinterpretCastOp view) {
  MemRefType result = view.type();
  Slice slice = Slice::of(view);
  if (failed(verifyViewSlice(view, slice, 1, result.rank())))
    return failure();
  Strides layout = *Strides::of(result);
  if (statesNoMore(slice.sizes.integers, result.shape()) &&
      statesNoMore(slice.offsets.integers, layout.offset) &&
      statesNoMore(slice.strides.integers, layout.strides))
    return success();
  Strides given{slice.offsets.integers.front(), slice.strides.integers};
  return reportWrongType(view, given.type(slice.sizes.integers, result));
}

//===----------------------------------------------------------------------===//
// Other shapes
//===----------------------------------------------------------------------===//

LogicalResult memref::verify(ViewOp view) {
  if (failed(verifyNoLayouts(view)) || failed(verifySameSpace(view)))
    return failure();
  return verifyDynamicSizes(view, view.type(), view.sizes());
}

LogicalResult memref::verify(TransposeOp transpose) {
  AffineMap map = transpose.permutation();
  MemRefType source = transpose.sourceType();
  if (!map.isPermutation() || map.numDims() != source.rank())
    return transpose.emitOpError() << "needs a permutation of " << source.rank()
                                   << " dimensions, not '" << map << "'";
  MemRefType expected = inferTransposeType(source, map);
  if (expected != transpose.type() &&
      expected.canonicalizeStridedLayout() !=
          transpose.type().canonicalizeStridedLayout())
    return reportWrongType(transpose, expected);
  return success();
}

LogicalResult memref::verify(ReshapeOp reshape) {
  if (failed(verifySameElements(reshape)) || failed(verifyNoLayouts(reshape)))
    return failure();
  BaseMemRefType result = resultTypeOf(reshape);
  if (result.hasRank() && reshape.shapeType().dimSize(0) != result.rank())
    return reshape.emitOpError()
           << "needs a shape of exactly " << result.rank()
           << " sizes for this result, not '" << reshape.shapeType() << "'";
  return success();
}

static LogicalResult verifyViewGroups(Operation *op, ArrayAttr reassociation,
                                      ArrayRef<int64_t> expanded,
                                      ArrayRef<int64_t> collapsed) {
  if (failed(verifyGroups(op, reassociation, expanded, collapsed)))
    return failure();
  if (collapsed.empty() &&
      llvm::any_of(expanded, [](int64_t size) { return size != 1; }))
    return op->emitOpError()
           << "can pair a memref of rank 0 only with sizes of 1";
  return success();
}

LogicalResult memref::verify(ExpandShapeOp expand) {
  MemRefType source = expand.sourceType(), result = expand.type();
  if (failed(verifyViewGroups(expand, expand.reassociation(), result.shape(),
                              source.shape())))
    return failure();
  MemRefType expected = inferExpandedType(source, result.shape(),
                                          groupsOf(expand.reassociation()));
  if (expected != result)
    return reportWrongType(expand, expected);

  MixedList sizes(expand.staticOutputShape(), expand.outputShape());
  if (failed(sizes.verify(expand, "output sizes", result.rank())))
    return failure();
  if (!statesNoMore(sizes.integers, result.shape()))
    return expand.emitOpError()
           << "has an output shape that differs from its type";
  return success();
}

LogicalResult memref::verify(CollapseShapeOp collapse) {
  MemRefType source = collapse.sourceType();
  if (failed(verifyViewGroups(collapse, collapse.reassociation(),
                              source.shape(), collapse.type().shape())))
    return failure();
  MemRefType expected =
      inferCollapsedType(source, groupsOf(collapse.reassociation()));
  if (!expected)
    return collapse.emitOpError()
           << "cannot merge dimensions that have gaps between them";
  if (expected != collapse.type())
    return reportWrongType(collapse, expected);
  return success();
}
