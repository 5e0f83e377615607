//===- SliceRewrites.cpp - Folds and patterns of slices and padding -------===//

#include "Dialect/Tensor/IR/Rewrites.h"
#include "Dialect/Utils/Slice.h"

using namespace cairn;
using namespace cairn::tensor;

static bool isWholeOfStaticShape(const Slice &slice, ShapedType type) {
  return type.hasStaticShape() && slice.isWhole(type.shape());
}

//===----------------------------------------------------------------------===//
// tensor.extract_slice
//===----------------------------------------------------------------------===//

static FoldResult foldExtractSlice(ExtractSliceOp op,
                                   ArrayRef<Attribute> constants) {
  if (Attribute splat = resizeSplat(constants[0], op.type()))
    return splat;
  if (op.sourceType() == op.type() &&
      isWholeOfStaticShape(Slice::of(op), op.type()))
    return op.source();
  auto insert = op.source().definingOp<InsertSliceOp>();
  return insert && Slice::of(insert) == Slice::of(op) ? insert.source()
                                                      : Value();
}

static void replaceExtractSlice(Operation *replaced, ExtractSliceOp op,
                                Value source, const Slice &slice) {
  Builder builder(replaced);
  RankedTensorType type =
      withShape(op.type(), dropEntries(slice.sizes.integers, droppedDims(op)));
  replaceWithCast(replaced,
                  slice.create<ExtractSliceOp>(builder, type, source).result());
}

static void absorbExtractConstants(ExtractSliceOp op) {
  if (Slice slice = Slice::of(op);
      slice.absorbConstants(op.sourceType().shape()))
    replaceExtractSlice(op, op, op.source(), slice);
}

static void sliceBeforeCast(ExtractSliceOp op) {
  Value source = sourceOfErasingCast(op.source());
  if (source &&
      !Slice::of(op).findOutOfBounds(cast<ShapedType>(source.type()).shape()))
    op.setSource(source);
}

/// The sizes that a cast states become those of the slice that it casts.
static void refineSlice(CastOp cast) {
  auto op = cast.source().definingOp<ExtractSliceOp>();
  if (!op || cast.type() == op.type() ||
      !onlyErasesSizes(cast.type(), op.type()))
    return;
  Slice slice = Slice::of(op);
  SmallVector<FoldResult> sizes = slice.sizes.entries(op.context());
  llvm::SmallBitVector dropped = droppedDims(op);
  const int64_t *stated = cast.type().shape().begin();
  for (auto [dim, size] : llvm::enumerate(sizes))
    if (!dropped[dim] && ShapedType::isStatic(*stated++))
      size = IntegerAttr::getIndex(op.context(), stated[-1]);
  slice.sizes = MixedList(sizes);
  if (!slice.findOutOfBounds(op.sourceType().shape()))
    replaceExtractSlice(cast, op, op.source(), slice);
}

//===----------------------------------------------------------------------===//
// tensor.insert_slice
//===----------------------------------------------------------------------===//

static FoldResult foldInsertSlice(InsertSliceOp op, ArrayRef<Attribute>) {
  Slice slice = Slice::of(op);
  if (op.sourceType() == op.type() && isWholeOfStaticShape(slice, op.type()))
    return op.source();
  auto extract = op.source().definingOp<ExtractSliceOp>();
  if (llvm::is_contained(slice.sizes.integers, 0) ||
      (extract && extract.source() == op.dest() && Slice::of(extract) == slice))
    return op.dest();
  return {};
}

static void dropOverwrittenInsert(InsertSliceOp op) {
  auto earlier = op.dest().definingOp<InsertSliceOp>();
  if (earlier && earlier != op && Slice::of(earlier) == Slice::of(op))
    op.setDest(earlier.dest());
}

/// Takes in the constant operands, and what casts of the tensors had erased.
template <typename InsertLikeOp>
static void refineInsertSlice(InsertLikeOp op) {
  constexpr bool hasResult = std::is_same_v<InsertLikeOp, InsertSliceOp>;
  Value source = sourceOfErasingCast(op.source());
  Value dest = hasResult ? sourceOfErasingCast(op.dest()) : Value();
  Slice slice = Slice::of(op);
  if (!slice.absorbConstants(op.destType().shape()) && !source && !dest)
    return;
  source = source ? source : op.source();
  dest = dest ? dest : op.dest();

  llvm::SmallBitVector dropped = droppedDims(op);
  SmallVector<FoldResult> sizes = slice.sizes.entries(op.context());
  const int64_t *stated = cast<ShapedType>(source.type()).shape().begin();
  for (auto [dim, size] : llvm::enumerate(sizes)) {
    if (dropped[dim] || ShapedType::isDynamic(*stated++))
      continue;
    if (!mayBeEqual(stated[-1], slice.sizes.integers[dim]))
      return;
    size = IntegerAttr::getIndex(op.context(), stated[-1]);
  }
  slice.sizes = MixedList(sizes);
  if (slice.findOutOfBounds(cast<ShapedType>(dest.type()).shape()))
    return;

  Builder builder(op);
  Builder forCast(hasResult ? op.operation() : op->parentOp());
  source = castTo(
      forCast, source,
      withShape(op.sourceType(), dropEntries(slice.sizes.integers, dropped)));
  Operation *refined = slice.create<InsertLikeOp>(builder, source, dest);
  if (hasResult)
    return replaceWithCast(op, refined->result());
  op.erase();
}

//===----------------------------------------------------------------------===//
// tensor.pad and tensor.concat
//===----------------------------------------------------------------------===//

static void dropEmptyPadding(PadOp pad) {
  if (!pad.nofold() && lowPadding(pad).allAre(0) && highPadding(pad).allAre(0))
    replaceWithCast(pad, pad.source());
}

/// Replaces `replaced` with a padding whose type states all that is known.
static void refinePadInto(Operation *replaced, PadOp pad, bool isRequired) {
  Value source = sourceOfErasingCast(pad.source());
  MixedList low = lowPadding(pad), high = highPadding(pad);
  bool hasLow = low.absorbNonNegative(), hasHigh = high.absorbNonNegative();
  if (!source && !hasLow && !hasHigh && !isRequired)
    return;
  source = source ? source : pad.source();
  SmallVector<int64_t, 4> shape = paddedShape(
      cast<ShapedType>(source.type()).shape(), low.integers, high.integers);
  for (auto [size, stated] : llvm::zip_equal(
           shape, cast<ShapedType>(replaced->result().type()).shape())) {
    if (!mayBeEqual(size, stated) || (ShapedType::isStatic(size) && size < 0))
      return;
    size = ShapedType::isStatic(size) ? size : stated;
  }
  auto refined = PadOp::create(Builder(pad), withShape(pad.type(), shape),
                               source, low.values, high.values, low.integers,
                               high.integers, pad.nofold());
  refined->setDiscardableDict(pad->discardableDict());
  refined.body().takeBody(pad.body());
  replaceWithCast(replaced, refined.result());
  if (replaced != pad)
    pad.erase();
}

static void refinePad(PadOp pad) { refinePadInto(pad, pad, false); }

static void refinePadByCast(CastOp cast) {
  auto pad = cast.source().definingOp<PadOp>();
  if (pad && pad.result().hasOneUse() &&
      onlyErasesSizes(cast.type(), pad.type()))
    refinePadInto(cast, pad, true);
}

static void dropSingleConcat(ConcatOp op) {
  if (op.inputs().size() == 1)
    replaceWithCast(op, op.inputs().front());
}

void tensor::addSliceRewrites(PatternSet &patterns) {
  patterns.addFold<foldExtractSlice>();
  patterns.add<absorbExtractConstants>("absorb-constant-sizes");
  patterns.add<sliceBeforeCast>("absorb-tensor-cast");
  patterns.add<refineSlice>("absorb-tensor-cast");

  patterns.addFold<foldInsertSlice>();
  patterns.add<dropOverwrittenInsert>("drop-overwritten-slice");
  patterns.add<refineInsertSlice<InsertSliceOp>>("absorb-constant-sizes");
  patterns.add<refineInsertSlice<ParallelInsertSliceOp>>(
      "absorb-constant-sizes");

  patterns.add<dropEmptyPadding>("drop-empty-padding");
  patterns.add<refinePad>("absorb-constant-sizes");
  patterns.add<refinePadByCast>("absorb-tensor-cast");
  patterns.add<dropSingleConcat>("drop-single-concat");
}
