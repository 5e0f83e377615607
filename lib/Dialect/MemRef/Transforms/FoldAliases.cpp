//===- FoldAliases.cpp - Accesses what a view is a view of ----------------===//

#include "Dialect/Affine/IR/Inputs.h"
#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Dialect/MemRef/MemRefPasses.h"
#include "cairn/Dialect/Affine/Ops.h"
#include "cairn/Dialect/Vector/Ops.h"
#include "cairn/Interfaces/Accesses.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

/// An access looks through no more views than this, which keeps the pass
/// linear.
static constexpr unsigned maxViewsPerAccess = 8;

namespace {

/// Expressions in which symbol `i` stands for `operands[i]`.
struct IndexFormulas {
  explicit IndexFormulas(Context &context) : context(context) {}

  AffineExpr of(FoldResult index) {
    if (std::optional<int64_t> constant = constantInt(index))
      return AffineExpr::constant(context, *constant);
    if (!llvm::is_contained(operands, index.value()))
      operands.push_back(index.value());
    return AffineExpr::symbol(context, llvm::find(operands, index.value()) -
                                           operands.begin());
  }
  FoldResult build(Builder &builder, AffineExpr expr) const;

  Context &context;
  SmallVector<Value, 8> operands;
};

using Subscripts = SmallVector<AffineExpr, 4>;

} // namespace

static bool isAffineSymbol(Value value, Operation *user) {
  return affine::knownInputKind(value, user) == affine::InputKind::Symbol;
}

FoldResult IndexFormulas::build(Builder &builder, AffineExpr expr) const {
  if (std::optional<int64_t> constant = expr.asConstant())
    return IntegerAttr::getIndex(context, *constant);
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return operands[symbol.position()];
  SmallVector<Value, 4> dims, symbols;
  Subscripts renumbered;
  for (auto [position, operand] : llvm::enumerate(operands)) {
    bool isSymbol = isAffineSymbol(operand, builder.insertionPoint());
    renumbered.push_back(isSymbol ? AffineExpr::symbol(context, symbols.size())
                                  : AffineExpr::dim(context, dims.size()));
    if (expr.isFunctionOfSymbol(position))
      (isSymbol ? symbols : dims).push_back(operand);
  }
  AffineMap map = AffineMap::get(dims.size(), symbols.size(),
                                 expr.replaceDimsAndSymbols({}, renumbered));
  dims.append(symbols);
  return affine::ApplyOp::create(builder, dims, map)->result();
}

/// An affine expression may multiply only by a symbol.
static bool hasAffineFactors(Operation *view, Operation *user) {
  auto subview = dyn_cast<memref::SubViewOp>(view);
  auto expand = dyn_cast<memref::ExpandShapeOp>(view);
  return llvm::all_of(
      subview  ? subview.strides()
      : expand ? expand.outputShape()
               : ValueRange(),
      [&](Value factor) { return isAffineSymbol(factor, user); });
}

static Subscripts throughSubView(memref::SubViewOp view,
                                 ArrayRef<AffineExpr> subscripts,
                                 IndexFormulas &formulas) {
  Slice slice = Slice::of(view);
  llvm::SmallBitVector dropped = memref::droppedDims(view);
  Subscripts outer;
  for (auto [dim, offset, stride] :
       llvm::enumerate(slice.offsets.entries(formulas.context),
                       slice.strides.entries(formulas.context))) {
    outer.push_back(formulas.of(offset));
    if (!dropped[dim])
      outer.back() =
          outer.back() + subscripts.consume_front() * formulas.of(stride);
  }
  return outer;
}

/// The subscripts in the source of `view`. Empty if it is no view that can be
/// looked through.
static std::optional<Subscripts> throughView(Operation *view,
                                             ArrayRef<AffineExpr> subscripts,
                                             IndexFormulas &formulas) {
  if (auto subview = dyn_cast<memref::SubViewOp>(view))
    return throughSubView(subview, subscripts, formulas);
  if (!isa<memref::ExpandShapeOp, memref::CollapseShapeOp>(view))
    return std::nullopt;
  AffineExpr zero = AffineExpr::constant(formulas.context, 0);
  auto source = cast<MemRefType>(view->operand(0).type());
  Subscripts outer(source.rank(), zero);
  auto expand = dyn_cast<memref::ExpandShapeOp>(view);
  SmallVector<FoldResult> sizes =
      expand ? MixedList(expand.staticOutputShape(), expand.outputShape())
                   .entries(formulas.context)
             : SmallVector<FoldResult>();
  for (auto [collapsed, group] : llvm::enumerate(
           groupsOf(view->attrOfType<ArrayAttr>("reassociation")))) {
    if (expand) {
      outer[collapsed] = subscripts[group.start];
      for (unsigned dim = group.start + 1; dim != group.start + group.size;
           ++dim)
        outer[collapsed] =
            outer[collapsed] * formulas.of(sizes[dim]) + subscripts[dim];
      continue;
    }
    AffineExpr rest = subscripts[collapsed];
    for (unsigned dim = group.start + group.size - 1; dim != group.start;
         --dim) {
      if (source.dimSize(dim) <= 0)
        return std::nullopt;
      outer[dim] = rest % source.dimSize(dim);
      rest = rest.floorDiv(source.dimSize(dim));
    }
    outer[group.start] = rest;
  }
  return outer;
}

/// A vector runs along the last dimensions, so those must be the source's own.
/// The vector dialect asks that of a memref of whole vectors too.
static bool keepsLanes(Operation *view, const PlainAccess &access) {
  if (access.value().type() == elementTypeOrSelf(view->result().type()) &&
      !isa<vector::LoadOp, vector::StoreOp, affine::VectorLoadOp,
           affine::VectorStoreOp>(access.op()))
    return true;
  auto subview = dyn_cast<memref::SubViewOp>(view);
  if (!subview || !Slice::of(subview).strides.allAre(1))
    return false;
  llvm::SmallBitVector dropped = memref::droppedDims(subview);
  return dropped.none() ||
         dropped.find_last() + cast<VectorType>(access.value().type()).rank() <
             int64_t(dropped.size());
}

static void foldIntoAccess(const PlainAccess &access) {
  Operation *op = access.op();
  Value buffer = access.address->get();
  IndexFormulas formulas(op->context());
  Subscripts subscripts;
  if (access.map) {
    llvm::append_range(subscripts, access.map.results());
    llvm::append_range(formulas.operands,
                       access.indices.drop_front(access.map.numDims()));
  } else {
    for (Value index : access.indices)
      subscripts.push_back(formulas.of(index));
  }
  for (unsigned count = 0; count != maxViewsPerAccess; ++count) {
    Operation *view = buffer.definingOp();
    // The operands of a view need not be valid in an affine map.
    if (!view || view->numResults() != 1 || !keepsLanes(view, access) ||
        !hasAffineFactors(view, op) ||
        (access.map && view->numOperands() != 0 &&
         !llvm::all_of(view->operands().drop_front(), [](Value index) {
           return constantInt(index).has_value();
         })))
      break;
    std::optional<Subscripts> outer = throughView(view, subscripts, formulas);
    if (!outer ||
        !llvm::all_of(*outer, std::mem_fn(&AffineExpr::isWithinLimits)))
      break;
    subscripts = std::move(*outer);
    buffer = view->operand(0);
  }
  if (buffer == access.address->get())
    return;
  NamedRewrite rewrite(op, "access-source-of-view");
  if (!rewrite)
    return;
  if (access.map) {
    op->setAttr("map", AffineMapAttr::get(access.map.withResults(subscripts)));
    return access.address->set(buffer);
  }
  Builder builder(op);
  SmallVector<Value> operands = {buffer};
  for (AffineExpr subscript : subscripts)
    operands.push_back(
        arith::createIndexValue(builder, formulas.build(builder, subscript)));
  op->spliceOperands(
      {access.address->index(), unsigned(1 + access.indices.size())}, operands);
}

static void foldIntoSubView(memref::SubViewOp view) {
  auto inner = view.source().definingOp<memref::SubViewOp>();
  if (!inner || !Slice::of(inner).strides.allAre(1) ||
      !Slice::of(view).strides.allAre(1))
    return;
  NamedRewrite rewrite(view, "merge-subviews");
  if (!rewrite)
    return;
  Context &context = view.context();
  IndexFormulas formulas(context);
  Subscripts starts;
  for (FoldResult offset : Slice::of(view).offsets.entries(context))
    starts.push_back(formulas.of(offset));
  Builder builder(view);
  SmallVector<FoldResult> offsets, sizes,
      ownSizes = Slice::of(view).sizes.entries(context);
  llvm::SmallBitVector dropped = memref::droppedDims(inner);
  ArrayRef<FoldResult> nextSize = ownSizes;
  for (auto [dim, start] :
       llvm::enumerate(throughSubView(inner, starts, formulas))) {
    FoldResult offset = formulas.build(builder, start);
    // An offset that the type leaves open must stay an operand.
    offsets.push_back(
        ShapedType::isDynamic(memref::Strides::of(view.type())->offset) &&
                dim == 0
            ? FoldResult(arith::createIndexValue(builder, offset))
            : offset);
    sizes.push_back(dropped[dim] ? FoldResult(IntegerAttr::getIndex(context, 1))
                                 : nextSize.consume_front());
  }
  Slice merged = {MixedList(offsets), MixedList(sizes),
                  Slice::of(inner).strides};
  MemRefType full =
      memref::inferSubViewType(cast<MemRefType>(inner.source().type()), merged);
  if (memref::Strides::of(full)->offset ==
          memref::Strides::of(view.type())->offset &&
      !merged.findOutOfBounds(cast<MemRefType>(inner.source().type()).shape()))
    view.replaceWith(
        merged.create<memref::SubViewOp>(builder, view.type(), inner.source()));
}

LogicalResult cairn::runFoldMemRefAliasOps(PassContext &pass,
                                           const FoldMemRefAliasOpsOptions &) {
  SmallVector<Operation *> views;
  pass.op()->walk([&](Operation *op) {
    if (auto view = dyn_cast<memref::SubViewOp>(op))
      foldIntoSubView(view);
    else if (std::optional<PlainAccess> access = plainAccessOf(op);
             access && isa<MemRefType>(access->address->get().type()))
      foldIntoAccess(*access);
  });
  pass.op()->walk([&](Operation *op) {
    if (isa<memref::SubViewOp, memref::ExpandShapeOp, memref::CollapseShapeOp>(
            op))
      views.push_back(op);
  });
  for (Operation *view : llvm::reverse(views))
    if (!view->hasUses())
      if (NamedRewrite rewrite{view, "erase-unused-op"})
        view->erase();
  return success();
}
