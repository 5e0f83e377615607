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

static LogicalResult verifyList(Operation *op, StringRef noun,
                                const MixedList &list, size_t length,
                                bool mayBeNegative = false) {
  if (list.integers.size() != length)
    return op->emitOpError() << "needs " << length << " " << noun << ", not "
                             << list.integers.size();
  size_t numDynamic = llvm::count(list.integers, dynamic);
  if (list.values.size() != numDynamic)
    return op->emitOpError() << "has " << numDynamic << " dynamic " << noun
                             << ", but " << list.values.size() << " operands "
                             << "for them";
  for (int64_t integer : list.integers)
    if (!mayBeNegative && integer < 0 && integer != dynamic)
      return op->emitOpError() << "cannot have negative " << noun;
  return success();
}

static LogicalResult verifySlice(Operation *op, const Slice &slice,
                                 unsigned numOffsets, unsigned rank) {
  return failure(failed(verifyList(op, "offsets", slice.offsets, numOffsets)) ||
                 failed(verifyList(op, "sizes", slice.sizes, rank)) ||
                 failed(verifyList(op, "strides", slice.strides, rank,
                                   /*mayBeNegative=*/true)) ||
                 failed(verifySameSpace(op)) || failed(verifySameElements(op)));
}

LogicalResult memref::verify(SubViewOp view) {
  MemRefType source = view.sourceType(), result = view.type();
  Slice slice = Slice::of(view);
  if (failed(verifySlice(view, slice, source.rank(), source.rank())))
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
  if (std::optional<unsigned> dim = findOutOfBounds(source.shape(), slice))
    return view.emitOpError() << "reaches past the end of dimension " << *dim
                              << ", whose size is " << source.dimSize(*dim);
  return success();
}

/// Whether each number that a type states is the one in `list`.
static bool agreesWith(ArrayRef<int64_t> stated, const MixedList &list) {
  for (auto [inType, inList] : llvm::zip_equal(stated, list.integers))
    if (inType != dynamic && inType != inList)
      return false;
  return true;
}

LogicalResult memref::verify(ReinterpretCastOp view) {
  MemRefType result = view.type();
  Slice slice = Slice::of(view);
  if (failed(verifySlice(view, slice, 1, result.rank())))
    return failure();
  Strides layout = *Strides::of(result);
  if (agreesWith(result.shape(), slice.sizes) &&
      agreesWith(layout.offset, slice.offsets) &&
      agreesWith(layout.strides, slice.strides))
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
  if (view.sizes().size() != view.type().numDynamicDims())
    return view.emitOpError()
           << "needs one size for each '?' in the shape: "
           << view.type().numDynamicDims() << ", not " << view.sizes().size();
  return success();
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

/// Checks that the groups divide `expanded` so as to give `collapsed`.
static LogicalResult verifyGroups(Operation *op, ArrayAttr reassociation,
                                  ArrayRef<int64_t> expanded,
                                  ArrayRef<int64_t> collapsed) {
  if (reassociation.size() != collapsed.size())
    return op->emitOpError()
           << "needs one group for each collapsed dimension: "
           << collapsed.size() << ", not " << reassociation.size();
  if (collapsed.empty()) {
    if (llvm::any_of(expanded, [](int64_t size) { return size != 1; }))
      return op->emitOpError()
             << "can pair a memref of rank 0 only with sizes of 1";
    return success();
  }

  int64_t next = 0;
  bool isOrdered = true;
  for (Attribute group : reassociation) {
    isOrdered &= !cast<ArrayAttr>(group).empty();
    for (Attribute dim : cast<ArrayAttr>(group))
      isOrdered &= cast<IntegerAttr>(dim).sext() == next++;
  }
  if (!isOrdered || size_t(next) != expanded.size())
    return op->emitOpError()
           << "needs groups that are not empty, and that list all "
           << expanded.size() << " expanded dimensions in order";

  SmallVector<int64_t, 4> sizes =
      collapseShape(expanded, groupsOf(reassociation));
  for (auto [dim, size] : llvm::enumerate(sizes))
    if (size != collapsed[dim])
      return op->emitOpError()
             << "needs collapsed dimension " << dim << " to have the size "
             << (size == dynamic ? "?" : std::to_string(size))
             << ", as its group has";
  return success();
}

LogicalResult memref::verify(ExpandShapeOp expand) {
  MemRefType source = expand.sourceType(), result = expand.type();
  if (failed(verifyGroups(expand, expand.reassociation(), result.shape(),
                          source.shape())))
    return failure();
  MemRefType expected = inferExpandedType(source, result.shape(),
                                          groupsOf(expand.reassociation()));
  if (expected != result)
    return reportWrongType(expand, expected);

  MixedList sizes(expand.staticOutputShape(), expand.outputShape());
  if (failed(verifyList(expand, "output sizes", sizes, result.rank())))
    return failure();
  if (!agreesWith(result.shape(), sizes))
    return expand.emitOpError()
           << "has an output shape that differs from its type";
  return success();
}

LogicalResult memref::verify(CollapseShapeOp collapse) {
  MemRefType source = collapse.sourceType();
  if (failed(verifyGroups(collapse, collapse.reassociation(), source.shape(),
                          collapse.type().shape())))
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
