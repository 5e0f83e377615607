//===- Rewrites.cpp - Folds and patterns of linalg ops --------------------===//

#include "Dialect/Arith/Hooks.h"
#include "Dialect/Linalg/Hooks.h"
#include "Dialect/Linalg/IR/NamedOps.h"
#include "Dialect/Linalg/IR/Packing.h"
#include "Dialect/Linalg/IR/StructuredOp.h"
#include "Dialect/Tensor/IR/Utils.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/PatternSet.h"
#include "llvm/ADT/Sequence.h"

using namespace cairn;
using namespace cairn::linalg;

Operation *linalg::materializeConstant(Builder &builder, Attribute value,
                                       Type type) {
  return arith::materializeConstant(builder, value, type);
}

//===----------------------------------------------------------------------===//
// All structured ops
//===----------------------------------------------------------------------===//

static void absorbMemRefCasts(Operation *op) {
  auto operands = op->operands().vec();
  for (Value &operand : operands)
    if (auto cast = operand.definingOp<memref::CastOp>();
        cast && isa<MemRefType>(cast.source().type()))
      operand = cast.source();
  if (ValueRange(operands) != op->operands())
    tensor::replaceOperandsAndCastResults(op, operands);
}

static void eraseEmptyLoopNest(Operation *operation) {
  StructuredOp op(operation);
  if (op.isOnBuffers() && llvm::is_contained(op.staticLoopRanges(), 0))
    op.erase();
}

/// Gives each tensor the sizes that another operand states for the same loops.
static void inferOperandSizes(Operation *operation) {
  StructuredOp op(operation);
  auto isDynamic = [](Value operand) {
    return llvm::is_contained(shapeOf(operand), ShapedType::dynamic);
  };
  if (!op.isOnTensors() || llvm::none_of(op->operands(), isDynamic))
    return;
  SmallVector<int64_t, 8> ranges = op.staticLoopRanges();
  SmallVector<Type> types;
  for (OpOperand &operand : op->opOperands()) {
    AffineMap map = op.indexingMap(operand);
    if (!map.isProjectedPermutation())
      return;
    SmallVector<int64_t, 4> shape(shapeOf(operand.get()));
    for (auto [dim, size] : llvm::enumerate(shape))
      if (ShapedType::isDynamic(size))
        size = ranges[map.dimPosition(dim)];
    auto type = dyn_cast<RankedTensorType>(operand.get().type());
    types.push_back(type ? tensor::withShape(type, shape)
                         : operand.get().type());
  }
  if (TypeRange(types) == op->operandTypes())
    return;
  Builder builder(operation);
  SmallVector<Value> operands;
  for (auto [operand, type] : llvm::zip_equal(op->operands(), types))
    operands.push_back(tensor::castTo(builder, operand, type));
  tensor::replaceOperandsAndCastResults(op, operands);
}

/// A cast that states more of a result's sizes moves to the init.
static void castInitInsteadOfResult(tensor::CastOp cast) {
  auto op = cast.source().definingOp<StructuredOp>();
  if (!op || op->block() != cast->block() ||
      cast.type() == cast.source().type() ||
      !tensor::onlyErasesSizes(cast.type(), cast.source().type()))
    return;
  auto operands = op->operands().vec();
  Value &init = operands[tiedInit(cast.source())->index()];
  Builder builder(op);
  init = tensor::castTo(builder, init, cast.type());
  tensor::replaceOperandsAndCastResults(op, operands);
}

/// An op that hands each input element on unchanged is its inputs.
static void eraseIdentity(Operation *operation) {
  StructuredOp op(operation);
  if (!op.body().hasOneOp() || !op.isAllParallel() ||
      !llvm::all_equal(op.indexingMaps()) || op.inits().empty())
    return;
  SmallVector<Value> sources;
  for (Value yielded : op.yieldedValues()) {
    if (yielded.parentBlock() != &op.body())
      return;
    sources.push_back(op->operand(yielded.index()));
  }
  // A `linalg.copy` of a tensor is how a user asks for another buffer.
  if (op.isOnBuffers() || isa<CopyOp>(operation)) {
    if (ValueRange(sources) == op.inits())
      op.replaceWith(ValueRange(sources).take_front(op->numResults()));
    return;
  }
  if (!op.indexingMap(0).isPermutation())
    return;
  for (auto [source, result] : llvm::zip_equal(sources, op->results())) {
    auto type = dyn_cast<RankedTensorType>(source.type());
    if (!type ||
        type.encoding() != cast<RankedTensorType>(result.type()).encoding())
      return;
  }
  Builder builder(operation);
  for (auto [source, result] : llvm::zip_equal(sources, op->results()))
    source = tensor::castTo(builder, source, result.type());
  op.replaceWith(sources);
}

static FoldResult foldIndex(IndexOp index, ArrayRef<Attribute>) {
  auto op = dyn_cast<StructuredOp>(index->parentOp());
  return op && op.staticLoopRanges()[index.dim()] == 1
             ? IntegerAttr::getIndex(index.context(), 0)
             : Attribute();
}

//===----------------------------------------------------------------------===//
// linalg.fill
//===----------------------------------------------------------------------===//

/// The value of every element of `tensor`, if a `linalg.fill` gave it.
static Value fillValueOf(Value tensor) {
  auto fill = tensor.definingOp<FillOp>();
  return fill && fill->operand(0).type() == elementOf(tensor) &&
                 hasImpliedBody(fill)
             ? fill->operand(0)
             : Value();
}

static void replaceWithFill(Operation *op, Value value, Value init) {
  op->replaceWith(FillOp::create(Builder(op), init.type(), value, init));
}

static void extractFromFill(tensor::ExtractOp op) {
  if (Value value = fillValueOf(op.tensor()))
    op.replaceWith(value);
}

static void reshapeBeforeFill(Operation *reshape) {
  Value value = fillValueOf(reshape->operand(0));
  if (!value)
    return;
  Operation *early = Builder(reshape).insert(reshape->clone());
  early->setOperand(0, tiedInit(reshape->operand(0))->get());
  replaceWithFill(reshape, value, early->result());
}

/// For an op that only moves the elements of its input into its output.
static void fillInsteadOfMoving(Operation *op) {
  Value value = fillValueOf(op->operand(0));
  auto pack = dyn_cast<PackOp>(op);
  if (value && value.type() == elementOf(op->operand(1)) &&
      (pack ? !pack.paddingValue() || pack.paddingValue() == value
            : hasImpliedBody(op)))
    replaceWithFill(op, value, op->operand(1));
}

static void dropOverwrittenFill(CopyOp copy) {
  if (copy->operand(1).definingOp<FillOp>() && hasImpliedBody(copy))
    copy->setOperand(1, tiedInit(copy->operand(1))->get());
}

//===----------------------------------------------------------------------===//
// Rearranging
//===----------------------------------------------------------------------===//

static void mergeTransposes(TransposeOp op) {
  auto inner = op.input().definingOp<TransposeOp>();
  if (!inner || inner == op || !hasImpliedBody(inner) || !hasImpliedBody(op))
    return;
  SmallVector<int64_t> order;
  for (int64_t dim : op.permutation())
    order.push_back(inner.permutation()[dim]);
  op.replaceWith(TransposeOp::create(Builder(op), op->resultTypes(),
                                     inner.input(), op.init(), order));
}

static void mergeBroadcasts(BroadcastOp op) {
  auto inner = op.input().definingOp<BroadcastOp>();
  if (!inner || inner == op || !hasImpliedBody(inner) || !hasImpliedBody(op))
    return;
  SmallVector<int64_t> kept, added(op.dimensions());
  for (int64_t dim : llvm::seq<int64_t>(shapeOf(op.init()).size()))
    if (!llvm::is_contained(op.dimensions(), dim))
      kept.push_back(dim);
  for (int64_t dim : inner.dimensions())
    added.push_back(kept[dim]);
  llvm::sort(added);
  op.replaceWith(BroadcastOp::create(Builder(op), op->resultTypes(),
                                     inner.input(), op.init(), added));
}

/// A pack and an unpack of one layout undo each other.
static FoldResult foldPacking(Operation *operation, ArrayRef<Attribute>) {
  PackingOp op(operation);
  auto inner = op.source().definingOp<PackingOp>();
  if (!inner || inner.isPack() == op.isPack() ||
      inner.tiledDims() != op.tiledDims() ||
      inner.outerDims() != op.outerDims() ||
      inner.staticTiles() != op.staticTiles() ||
      inner.dynamicTiles() != op.dynamicTiles())
    return {};
  // Unpacking drops the last elements, which padding does not bring back.
  bool keepsAll = !op.paddingValue() && !inner.paddingValue();
  if (op.isPack() ? keepsAll : keepsAll && op.hasWholeTiles())
    return inner.source();
  return {};
}

void linalg::addRewrites(PatternSet &patterns) {
  for (const OpDef *def : dialect.ops) {
    if (def->regions.empty())
      continue;
    patterns.add(*def, "absorb-memref-cast", absorbMemRefCasts);
    patterns.add(*def, "erase-empty-loop-nest", eraseEmptyLoopNest);
    patterns.add(*def, "absorb-tensor-cast", tensor::absorbOperandCasts);
    patterns.add(*def, "infer-operand-sizes", inferOperandSizes);
  }
  patterns.add<castInitInsteadOfResult>("absorb-tensor-cast");
  for (const OpDef *def : {&GenericOp::definition, &CopyOp::definition,
                           &TransposeOp::definition, &BroadcastOp::definition})
    patterns.add(*def, "erase-identity", eraseIdentity);
  patterns.addFold<foldIndex>();

  patterns.add<extractFromFill>("forward-fill");
  for (const OpDef *def : {&tensor::ExpandShapeOp::definition,
                           &tensor::CollapseShapeOp::definition})
    patterns.add(*def, "forward-fill", reshapeBeforeFill);
  for (const OpDef *def :
       {&CopyOp::definition, &TransposeOp::definition, &PackOp::definition})
    patterns.add(*def, "forward-fill", fillInsteadOfMoving);
  patterns.add<dropOverwrittenFill>("drop-overwritten-fill");

  patterns.add<mergeTransposes>("merge-transposes");
  patterns.add<mergeBroadcasts>("merge-broadcasts");
  for (const OpDef *def : {&PackOp::definition, &UnPackOp::definition})
    patterns.addFold(*def, foldPacking);
  for (const OpDef *def :
       {&PackOp::definition, &UnPackOp::definition, &SoftmaxOp::definition})
    patterns.add(*def, "absorb-tensor-cast", tensor::absorbOperandCasts);
}
