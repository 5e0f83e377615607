//===- ViewRewrites.cpp - Folds and patterns of casts and slices ----------===//
//
// They move what is known into types, and casts towards the uses. A program
// that is wrong only at run time must stay valid, so each checks what it makes.
//
//===----------------------------------------------------------------------===//

#include "Dialect/MemRef/IR/Rewrites.h"

using namespace cairn;
using namespace cairn::memref;

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

static FoldResult foldSameType(Operation *op, ArrayRef<Attribute>) {
  return op->operand(0).type() == op->result().type() ? op->operand(0)
                                                      : Value();
}

static void mergeCasts(CastOp op) {
  auto inner = op.source().definingOp<CastOp>();
  if (inner && inner != op && isa<MemRefType>(inner.source().type()) &&
      areCastCompatible(inner.source().type(), op.type()))
    op.setSource(inner.source());
}

static void mergeSpaceCasts(MemorySpaceCastOp op) {
  auto inner = op.source().definingOp<MemorySpaceCastOp>();
  if (inner && inner != op)
    op.setSource(inner.source());
}

static FoldResult foldAssumption(AssumeAlignmentOp op, ArrayRef<Attribute>) {
  auto inner = op.source().definingOp<AssumeAlignmentOp>();
  return inner && inner.alignment() == op.alignment() ? op.source() : Value();
}

//===----------------------------------------------------------------------===//
// Subviews
//===----------------------------------------------------------------------===//

static FoldResult foldSubView(SubViewOp view, ArrayRef<Attribute>) {
  if (view.type() != view.sourceType() ||
      !Slice::of(view).isWhole(view.sourceType().shape()))
    return {};
  auto inner = view.source().definingOp<SubViewOp>();
  if (view.sizes().empty() || (inner && inner.sizes() == view.sizes()))
    return view.source();
  return {};
}

/// Takes `slice` from `source` instead, unless that could not be verified.
static void rebuildSubView(SubViewOp view, Value source, const Slice &slice) {
  auto sourceType = cast<MemRefType>(source.type());
  MemRefType type =
      dropDims(inferSubViewType(sourceType, slice), droppedDims(view));
  if (slice.findOutOfBounds(sourceType.shape()) ||
      !areCastCompatible(type, view.type()))
    return;
  Builder builder(view);
  replaceWithCast(view,
                  slice.create<SubViewOp>(builder, type, source).result());
}

static void absorbSubViewConstants(SubViewOp view) {
  if (view->numOperands() == 1)
    return;
  Slice slice = Slice::of(view);
  if (slice.absorbConstants(view.sourceType().shape()))
    rebuildSubView(view, view.source(), slice);
}

static void sliceBeforeCast(SubViewOp view) {
  if (Value source = sourceOfErasingCast(view.source()))
    rebuildSubView(view, source, Slice::of(view));
}

static void dropWholeSubView(SubViewOp view) {
  MemRefType source = view.sourceType();
  if (source.rank() == view.type().rank() && source.hasStaticShape() &&
      Slice::of(view).isWhole(source.shape()))
    replaceWithCast(view, view.source());
}

//===----------------------------------------------------------------------===//
// Reinterpreting casts
//===----------------------------------------------------------------------===//

/// Whether `slice` is what `type` states, all of which is static.
static bool isStatedBy(const Slice &slice, MemRefType type) {
  std::optional<Strides> layout = Strides::of(type);
  return layout && slice.isStatic() &&
         slice.offsets.integers.front() == layout->offset &&
         ArrayRef(slice.sizes.integers) == type.shape() &&
         slice.strides.integers == layout->strides;
}

/// Only the allocation of the source matters, which these views do not change.
static Value skipIgnoredView(Value source) {
  Operation *op = source.definingOp();
  if (isa_and_present<ReinterpretCastOp, CastOp>(op))
    return op->operand(0);
  if (auto view = dyn_cast_if_present<SubViewOp>(op)) {
    MixedList offsets(view.staticOffsets(), view.offsets());
    offsets.absorbConstants();
    if (offsets.allAre(0))
      return view.source();
  }
  return source;
}

static void skipReinterpretedView(ReinterpretCastOp op) {
  Value source = skipIgnoredView(op.source());
  if (source != op.source())
    op.setSource(source);
}

static void dropIdleReinterpretCast(ReinterpretCastOp op) {
  if (op.source().type() == op.type() && isStatedBy(Slice::of(op), op.type()))
    op.replaceWith(op.source());
}

/// Whether each entry is the matching result, or the number that it stands for.
static bool areSame(MixedList list, ValueRange results,
                    ArrayRef<int64_t> stated) {
  if (list.integers.size() != results.size())
    return false;
  list.absorbConstants();
  const Value *value = list.values.begin();
  for (auto [dim, integer] : llvm::enumerate(list.integers))
    if (ShapedType::isDynamic(integer) ? *value++ != results[dim]
                                       : integer != stated[dim])
      return false;
  return true;
}

static void skipMetadataRoundTrip(ReinterpretCastOp op) {
  auto metadata = op.source().definingOp<ExtractStridedMetadataOp>();
  if (!metadata)
    return;
  MemRefType type = metadata.sourceType();
  Strides layout = *Strides::of(type);
  Slice slice = Slice::of(op);
  if (areSame(slice.offsets, metadata.offset(), layout.offset) &&
      areSame(slice.sizes, metadata.sizes(), type.shape()) &&
      areSame(slice.strides, metadata.strides(), layout.strides) &&
      areCastCompatible(type, op.type()))
    replaceWithCast(op, metadata.source());
  else
    op.setSource(metadata.source());
}

static void absorbReinterpretConstants(ReinterpretCastOp op) {
  if (op->numOperands() == 1)
    return;
  Slice slice = Slice::of(op);
  bool changed = slice.offsets.absorbNonNegative();
  changed |= slice.sizes.absorbNonNegative();
  changed |= slice.strides.absorbConstants();
  if (!changed)
    return;
  Strides layout{slice.offsets.integers.front(), slice.strides.integers};
  MemRefType type = layout.type(slice.sizes.integers, op.type());
  Builder builder(op);
  replaceWithCast(
      op, slice.create<ReinterpretCastOp>(builder, type, op.source()).result());
}

//===----------------------------------------------------------------------===//
// Byte views and transposes
//===----------------------------------------------------------------------===//

static FoldResult foldView(ViewOp view, ArrayRef<Attribute>) {
  if (view.type() == view.sourceType() && view.type().hasStaticShape() &&
      constantInt(view.byteShift()) == 0)
    return view.source();
  return {};
}

static void absorbViewConstants(ViewOp view) {
  MixedList sizes(view.type().shape(), view.sizes());
  if (!sizes.absorbNonNegative())
    return;
  Builder builder(view);
  auto type = cast<MemRefType>(view.type().withShape(sizes.integers));
  auto sized = ViewOp::create(builder, type, view.source(), view.byteShift(),
                              sizes.values);
  replaceWithCast(view, sized.result());
}

static FoldResult foldTranspose(TransposeOp op, ArrayRef<Attribute> constants) {
  return op.permutation().isIdentity() ? foldSameType(op, constants)
                                       : FoldResult();
}

static void mergeTransposes(TransposeOp op) {
  auto inner = op.source().definingOp<TransposeOp>();
  if (!inner || inner == op)
    return;
  AffineMap both = op.permutation().compose(inner.permutation());
  if (inferTransposeType(inner.sourceType(), both)
          .canonicalizeStridedLayout() != op.type().canonicalizeStridedLayout())
    return;
  op.setPermutation(both);
  op.setSource(inner.source());
}

void memref::addViewRewrites(PatternSet &patterns) {
  patterns.addFold(CastOp::definition, foldSameType);
  patterns.add<mergeCasts>("merge-memref-casts");
  patterns.addFold(MemorySpaceCastOp::definition, foldSameType);
  patterns.add<mergeSpaceCasts>("merge-memref-casts");
  patterns.addFold<foldAssumption>();

  patterns.addFold<foldSubView>();
  patterns.add<absorbSubViewConstants>("absorb-view-constants");
  patterns.add<sliceBeforeCast>("view-before-cast");
  patterns.add<dropWholeSubView>("drop-identity-view");

  patterns.add<skipReinterpretedView>("skip-reinterpreted-view");
  patterns.add<dropIdleReinterpretCast>("drop-identity-view");
  patterns.add<skipMetadataRoundTrip>("skip-metadata-round-trip");
  patterns.add<absorbReinterpretConstants>("absorb-view-constants");

  patterns.addFold<foldView>();
  patterns.add<absorbViewConstants>("absorb-view-constants");
  patterns.addFold<foldTranspose>();
  patterns.add<mergeTransposes>("merge-transposes");
}
