//===- Rewrites.cpp - Folds and patterns of accesses and queries ----------===//
//
// Also gathers the dialect's other rewrites, and implements its interfaces.
//
//===----------------------------------------------------------------------===//

#include "Dialect/MemRef/IR/Rewrites.h"

#include "Dialect/Arith/Hooks.h"
#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/MemRef/Hooks.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;
using namespace cairn::memref;

//===----------------------------------------------------------------------===//
// Interfaces
//===----------------------------------------------------------------------===//

const Forwarding memref::scopeForwarding = {
    [](Operation *op, FlowCallback callback) {
      yieldsResults.forEachFlow(op, callback);
    }};

/// The dimension that `dim` asks for, if it is known to exist.
static std::optional<unsigned> knownDimension(DimOp dim) {
  auto type = dyn_cast<MemRefType>(dim.source().type());
  std::optional<int64_t> index = constantInt(dim.index());
  if (!type || !index || *index < 0 || *index >= type.rank())
    return std::nullopt;
  return *index;
}

const Speculation memref::dimSpeculation = {
    [](Operation *op) { return knownDimension(DimOp(op)).has_value(); }};

/// The fields of an unranked memref are read through a pointer, which may be
/// poison, or may lead to fewer fields than the op expects.
static bool hasRankedSource(Operation *op) {
  return isa<MemRefType>(op->operand(0).type());
}

const Speculation memref::rankedSpeculation = {hasRankedSource};

// Only a cast that claims nothing new cannot be wrong.
const Speculation memref::castSpeculation = {[](Operation *op) {
  return hasRankedSource(op) && (!isa<MemRefType>(op->result().type()) ||
                                 sourceOfErasingCast(op->result()));
}};

// A promise holds only where it is made, unless it promises nothing.
const Speculation memref::alignmentSpeculation = {
    [](Operation *op) { return AssumeAlignmentOp(op).alignment() == 1; }};
const Speculation memref::distinctSpeculation = {
    [](Operation *op) { return op->numOperands() < 2; }};

Operation *memref::materializeConstant(Builder &builder, Attribute value,
                                       Type type) {
  return arith::materializeConstant(builder, value, type);
}

//===----------------------------------------------------------------------===//
// Looking through casts
//===----------------------------------------------------------------------===//

Value memref::sourceOfErasingCast(Value value) {
  auto op = value.definingOp<CastOp>();
  if (!op)
    return {};
  auto from = dyn_cast<MemRefType>(op.source().type());
  auto to = dyn_cast<MemRefType>(op.type());
  if (!from || !to || !statesNoMore(from.shape(), to.shape()))
    return {};
  std::optional<Strides> before = Strides::of(from), after = Strides::of(to);
  if (!before || !after || !statesNoMore(before->offset, after->offset) ||
      !statesNoMore(before->strides, after->strides))
    return {};
  return op.source();
}

void memref::replaceWithCast(Operation *op, Value value) {
  Builder builder(op);
  op->replaceWith(castTo(builder, value, op->result().type()));
}

/// An access works as well on the ranked source of a cast.
static void skipCast(OpOperand &buffer) {
  auto op = buffer.get().definingOp<CastOp>();
  if (op && isa<MemRefType>(op.source().type()) && op.source() != buffer.get())
    buffer.set(op.source());
}

static void skipCasts(Operation *op) {
  for (OpOperand &operand : op->opOperands())
    skipCast(operand);
}

/// The value may be a memref too, and has to keep its type.
static void skipStoreCast(StoreOp store) { skipCast(store->opOperand(1)); }

static void skipDimCast(DimOp dim) {
  if (knownDimension(dim))
    skipCast(dim->opOperand(0));
}

static void skipViewCast(ViewOp view) {
  Value source = sourceOfErasingCast(view.source());
  if (source && cast<MemRefType>(source.type()).hasIdentityLayout())
    view.setSource(source);
}

static void skipCopyCasts(CopyOp copy) {
  for (OpOperand &operand : copy->opOperands()) {
    Value source = sourceOfErasingCast(operand.get());
    Value other = copy->operand(1 - operand.index());
    // Shapes that differ are wrong only at run time while a cast hides them.
    if (source && haveCompatibleShapes(source.type(), other.type()))
      operand.set(source);
  }
}

//===----------------------------------------------------------------------===//
// Copies
//===----------------------------------------------------------------------===//

static bool hasNoElements(Value buffer) {
  return llvm::is_contained(cast<ShapedType>(buffer.type()).shape(), 0);
}

static void dropIdleCopy(CopyOp copy) {
  if (copy.source() == copy.target() || hasNoElements(copy.source()) ||
      hasNoElements(copy.target()))
    copy.erase();
}

//===----------------------------------------------------------------------===//
// Queries
//===----------------------------------------------------------------------===//

static FoldResult foldDim(DimOp dim, ArrayRef<Attribute>) {
  std::optional<unsigned> index = knownDimension(dim);
  if (!index)
    return {};
  auto type = cast<MemRefType>(dim.source().type());
  if (!type.isDynamicDim(*index))
    return IntegerAttr::getIndex(dim.context(), type.dimSize(*index));

  // Each of these has one operand for each `?` of its shape.
  unsigned position = type.dynamicDimIndex(*index);
  if (auto alloc = dim.source().definingOp<AllocOp>())
    return alloc.dynamicSizes()[position];
  if (auto alloca = dim.source().definingOp<AllocaOp>())
    return alloca.dynamicSizes()[position];
  if (auto view = dim.source().definingOp<ViewOp>())
    return view.sizes()[position];
  if (auto view = dim.source().definingOp<SubViewOp>())
    return view.sizes()[position];
  return {};
}

/// Whether `value`, which `user` uses, is certainly defined before `op`, which
/// `user` also depends on.
static bool isDefinedBefore(Value value, Operation *op, Operation *user) {
  if (value.parentBlock() == op->block())
    return !value.definingOp() || value.definingOp()->isBeforeInBlock(op);
  if (user->block() == op->block())
    return true;
  return value.parentRegion() != op->parentRegion() &&
         value.parentRegion()->isAncestorOf(op->parentRegion());
}

/// The shape may be overwritten later, so it is read right after the reshape.
/// That load must be in bounds wherever the reshape runs.
static void loadReshapedDim(DimOp dim) {
  auto reshape = dim.source().definingOp<ReshapeOp>();
  if (!reshape || !isDefinedBefore(dim.index(), reshape, dim) ||
      (dim->block() != reshape->block() && !knownDimension(dim)))
    return;
  Builder builder = Builder::after(reshape);
  builder.setLocation(dim.location());
  dim.replaceWith(loadSize(builder, reshape.shape(), dim.index()));
}

static FoldResult foldRank(RankOp rank, ArrayRef<Attribute>) {
  if (auto type = dyn_cast<MemRefType>(rank.memref().type()))
    return IntegerAttr::getIndex(rank.context(), type.rank());
  return {};
}

static void useStaticMetadata(ExtractStridedMetadataOp op) {
  MemRefType type = op.sourceType();
  Strides layout = *Strides::of(type);
  Builder builder(op);
  auto replaceStatic = [&](ValueRange results, ArrayRef<int64_t> stated) {
    for (auto [result, integer] : llvm::zip_equal(results, stated))
      if (ShapedType::isStatic(integer) && result.hasUses())
        result.replaceAllUsesWith(arith::createIndex(builder, integer));
  };
  replaceStatic(op.offset(), layout.offset);
  replaceStatic(op.sizes(), type.shape());
  replaceStatic(op.strides(), layout.strides);
}

static void skipMetadataCast(ExtractStridedMetadataOp op) {
  auto source = op.source().definingOp<CastOp>();
  if (source && isa<MemRefType>(source.source().type()) &&
      cast<MemRefType>(source.source().type()).isStrided())
    skipCast(op->opOperand(0));
}

void memref::addRewrites(PatternSet &patterns) {
  StringRef skip = "skip-memref-cast";
  for (const OpDef *def : {&LoadOp::definition, &DeallocOp::definition,
                           &PrefetchOp::definition, &AtomicRMWOp::definition,
                           &DmaStartOp::definition, &DmaWaitOp::definition})
    patterns.add(*def, skip, skipCasts);
  patterns.add<skipStoreCast>(skip);
  patterns.add<skipDimCast>(skip);
  patterns.add<skipCopyCasts>(skip);
  patterns.add<skipViewCast>(skip);
  patterns.add<dropIdleCopy>("drop-idle-copy");

  patterns.addFold<foldDim>();
  patterns.add<loadReshapedDim>("load-reshaped-dim");
  patterns.addFold<foldRank>();
  patterns.add<useStaticMetadata>("use-static-metadata");
  patterns.add<skipMetadataCast>(skip);

  addAllocationRewrites(patterns);
  addViewRewrites(patterns);
  addReshapeRewrites(patterns);
}
