//===- ExpandStridedMetadata.cpp - Views as stride arithmetic -------------===//
//
// A view becomes a `reinterpret_cast` of the metadata of its source, and the
// metadata of whatever states it becomes those values. Together these take a
// chain of views down to one, of the allocation.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Affine/IR/Simplify.h"
#include "Dialect/Affine/Transforms/LowerAffine.h"
#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Dialect/MemRef/MemRefPasses.h"
#include "cairn/Rewrite/GreedyDriver.h"

using namespace cairn;
using namespace cairn::memref;

namespace {

/// Builds one `affine.apply` before an op, out of values and constants.
class Formula {
public:
  explicit Formula(Operation *user) : user(user) {}

  AffineExpr input(FoldResult entry) {
    if (std::optional<int64_t> constant = constantInt(entry))
      return AffineExpr::constant(user->context(), *constant);
    operands.push_back(entry.value());
    return AffineExpr::symbol(user->context(), operands.size() - 1);
  }

  FoldResult evaluate(AffineExpr expr) const {
    affine::MapDraft draft(AffineMap::get(0, operands.size(), expr), operands);
    draft.compose(user);
    AffineExpr result = draft.map.result(0);
    if (std::optional<int64_t> constant = result.asConstant())
      return IntegerAttr::getIndex(user->context(), *constant);
    if (!isa<AffineBinaryExpr>(result))
      return draft.operands.front();
    return affine::ApplyOp::create(Builder(user), draft.operands, draft.map)
        .result();
  }

private:
  Operation *user;
  SmallVector<Value, 4> operands;
};

/// All that a strided memref consists of.
struct Metadata {
  Value base;
  FoldResult offset;
  SmallVector<FoldResult> sizes, strides;
};

} // namespace

static FoldResult product(Operation *user, ArrayRef<FoldResult> factors) {
  Formula formula(user);
  AffineExpr expr = AffineExpr::constant(user->context(), 1);
  for (FoldResult factor : factors)
    expr = expr * formula.input(factor);
  return formula.evaluate(expr);
}

static MemRefType baseTypeOf(BaseMemRefType type) {
  return MemRefType::get({}, type.elementType(), {}, type.memorySpace());
}

/// Asks for the metadata of `buffer`, and takes what it can from the type.
static Metadata extract(Operation *user, Value buffer) {
  auto type = cast<MemRefType>(buffer.type());
  SmallVector<Type> types(2 + 2 * type.rank(), IndexType::get(type.context()));
  types.front() = baseTypeOf(type);
  ExtractStridedMetadataOp op(Builder(user).create(
      ExtractStridedMetadataOp::definition, types, buffer));

  auto stated = [&](int64_t integer, Value result) -> FoldResult {
    if (ShapedType::isDynamic(integer))
      return result;
    return IntegerAttr::getIndex(type.context(), integer);
  };
  Strides layout = *Strides::of(type);
  Metadata metadata{op.baseBuffer(), stated(layout.offset, op.offset())};
  for (unsigned dim = 0; dim != type.rank(); ++dim) {
    metadata.sizes.push_back(stated(type.dimSize(dim), op.sizes()[dim]));
    metadata.strides.push_back(stated(layout.strides[dim], op.strides()[dim]));
  }
  return metadata;
}

//===----------------------------------------------------------------------===//
// Views
//===----------------------------------------------------------------------===//

static void replaceView(Operation *view, const Metadata &metadata) {
  Builder builder(view);
  view->replaceWith(reinterpretAs(
      builder, cast<MemRefType>(view->result().type()), metadata.base,
      metadata.offset, metadata.sizes, metadata.strides));
}

static void expandSubView(SubViewOp view) {
  Metadata source = extract(view, view.source());
  Slice slice = Slice::of(view);
  SmallVector<FoldResult> firsts = slice.offsets.entries(view.context());
  SmallVector<FoldResult> counts = slice.sizes.entries(view.context());
  SmallVector<FoldResult> steps = slice.strides.entries(view.context());
  llvm::SmallBitVector dropped = droppedDims(view);

  Metadata result{source.base};
  Formula formula(view);
  AffineExpr offset = formula.input(source.offset);
  for (auto [dim, stride] : llvm::enumerate(source.strides)) {
    AffineExpr first = formula.input(firsts[dim]);
    offset = offset + first * formula.input(stride);
    if (dropped[dim])
      continue;
    result.sizes.push_back(counts[dim]);
    result.strides.push_back(product(view, {steps[dim], stride}));
  }
  result.offset = formula.evaluate(offset);
  replaceView(view, result);
}

static void expandExpand(ExpandShapeOp expand) {
  Metadata source = extract(expand, expand.source());
  Metadata result{source.base, source.offset,
                  MixedList(expand.staticOutputShape(), expand.outputShape())
                      .entries(expand.context())};
  result.strides.assign(result.sizes.size(),
                        IntegerAttr::getIndex(expand.context(), 1));
  for (auto [group, stride] :
       llvm::zip_equal(groupsOf(expand.reassociation()), source.strides)) {
    unsigned dim = group.start + group.size - 1;
    result.strides[dim] = stride;
    for (; dim != group.start; --dim)
      result.strides[dim - 1] =
          product(expand, {result.strides[dim], result.sizes[dim]});
  }
  replaceView(expand, result);
}

/// That of the innermost dimension whose size is not 1.
static FoldResult strideOfGroup(Builder builder, const Metadata &source,
                                Span group) {
  FoldResult stride;
  for (unsigned dim = group.start; dim != group.start + group.size; ++dim) {
    std::optional<int64_t> size = constantInt(source.sizes[dim]);
    if (size == 1)
      continue;
    if (!stride || size) {
      stride = source.strides[dim];
      continue;
    }
    Value isUnit = arith::CmpIOp::create(builder, source.sizes[dim].value(),
                                         arith::createIndex(builder, 1),
                                         arith::CmpIPredicate::eq)
                       .result();
    Value outer = arith::createIndexValue(builder, stride);
    Value inner = arith::createIndexValue(builder, source.strides[dim]);
    stride = arith::SelectOp::create(builder, isUnit, outer, inner).result();
  }
  return stride ? stride : source.strides[group.start];
}

static void expandCollapse(CollapseShapeOp collapse) {
  Metadata source = extract(collapse, collapse.source());
  Metadata result{source.base, source.offset};
  for (Span group : groupsOf(collapse.reassociation())) {
    result.sizes.push_back(product(
        collapse, ArrayRef(source.sizes).slice(group.start, group.size)));
    result.strides.push_back(
        collapse.sourceType().hasIdentityLayout()
            ? source.strides[group.start + group.size - 1]
            : strideOfGroup(Builder(collapse), source, group));
  }
  replaceView(collapse, result);
}

//===----------------------------------------------------------------------===//
// Queries
//===----------------------------------------------------------------------===//

/// Of a whole buffer with no layout, whose `?` sizes are `dynamicSizes`.
static Metadata ofWholeBuffer(ExtractStridedMetadataOp op,
                              ValueRange dynamicSizes) {
  MemRefType type = op.sourceType();
  Builder builder(op);
  Metadata metadata{
      op.source(), IntegerAttr::getIndex(op.context(), 0),
      MixedList(type.shape(), dynamicSizes).entries(op.context())};
  for (unsigned dim = 0; dim != type.rank(); ++dim)
    metadata.strides.push_back(
        product(op, ArrayRef(metadata.sizes).drop_front(dim + 1)));
  if (type != baseTypeOf(type))
    metadata.base = reinterpretAs(builder, baseTypeOf(type), op.source(),
                                  metadata.offset, {}, {});
  return metadata;
}

static bool isStridedMemRef(Type type) {
  return isa<MemRefType>(type) && cast<MemRefType>(type).isStrided();
}

/// What the op that made the source of `op` says of it, if anything.
static std::optional<Metadata> lookThrough(ExtractStridedMetadataOp op) {
  Operation *maker = op.source().definingOp();
  if (!maker || maker == op)
    return std::nullopt;
  if (isa<AllocOp, AllocaOp, GetGlobalOp>(maker) &&
      op.sourceType().hasIdentityLayout())
    return ofWholeBuffer(op, maker->operands());
  if (isa<ExtractStridedMetadataOp>(maker))
    return ofWholeBuffer(op, {});
  if (!isa<ReinterpretCastOp, MemorySpaceCastOp, AssumeAlignmentOp>(maker) ||
      !isStridedMemRef(maker->operand(0).type()))
    return std::nullopt;

  Metadata metadata = extract(op, maker->operand(0));
  if (auto view = dyn_cast<ReinterpretCastOp>(maker)) {
    Slice slice = Slice::of(view);
    return Metadata{metadata.base, slice.offsets.entries(op.context()).front(),
                    slice.sizes.entries(op.context()),
                    slice.strides.entries(op.context())};
  }
  if (isa<MemorySpaceCastOp>(maker))
    metadata.base = MemorySpaceCastOp::create(
                        Builder(op), op.baseBuffer().type(), metadata.base)
                        .result();
  return metadata;
}

static void resolveMetadata(ExtractStridedMetadataOp op) {
  std::optional<Metadata> metadata = lookThrough(op);
  if (!metadata)
    return;
  Builder builder(op);
  SmallVector<Value> results = {
      metadata->base, arith::createIndexValue(builder, metadata->offset)};
  for (FoldResult entry :
       llvm::concat<FoldResult>(metadata->sizes, metadata->strides))
    results.push_back(arith::createIndexValue(builder, entry));
  op.replaceWith(results);
}

/// These views leave the pointer alone, unlike `memref.view`.
static void resolvePointer(ExtractAlignedPointerAsIndexOp op) {
  Operation *view = op.source().definingOp();
  if (isa_and_present<CastOp, ReinterpretCastOp, TransposeOp, ReshapeOp,
                      AssumeAlignmentOp, ExtractStridedMetadataOp>(view) &&
      view->operand(0) != op.source())
    op.setSource(view->operand(0));
}

LogicalResult
cairn::runExpandStridedMetadata(PassContext &pass,
                                const ExpandStridedMetadataOptions &) {
  PatternSet patterns = PatternSet::canonical(pass.context());
  patterns.removeIf([](StringRef name) {
    return name != "skip-memref-cast" && name != "use-static-metadata" &&
           name != "skip-reinterpreted-view";
  });
  patterns.add<expandSubView>("expand-view");
  patterns.add<expandExpand>("expand-view");
  patterns.add<expandCollapse>("expand-view");
  patterns.add<resolveMetadata>("resolve-metadata");
  patterns.add<resolvePointer>("resolve-pointer");
  if (failed(applyPatternsGreedily(pass.op(), patterns)))
    return failure();
  return lowerStrandedAffine(pass.op());
}
