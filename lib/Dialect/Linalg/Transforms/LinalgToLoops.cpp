//===- LinalgToLoops.cpp - Spells out the loops of a linalg op ------------===//

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/Linalg/LinalgPasses.h"
#include "Dialect/Linalg/Transforms/Transforms.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Dialect/SCF/IR/Utils.h"
#include "cairn/Dialect/Affine/Ops.h"
#include "cairn/Dialect/Math/Ops.h"

using namespace cairn;
using namespace cairn::linalg;

using Counters = SmallVector<Value, 8>;

//===----------------------------------------------------------------------===//
// Loop nests. Each function leaves the builder in the innermost loop.
//===----------------------------------------------------------------------===//

static Counters enterAffineLoops(Builder &builder, StructuredOp op) {
  Context &context = builder.context();
  SmallVector<OperandDim, 8> ranges = op.loopRanges();
  SmallVector<std::pair<AffineMap, Value>, 8> bounds(ranges.size());
  // The sizes are asked for operand by operand.
  for (Value operand : op->operands())
    for (auto [range, bound] : llvm::zip_equal(ranges, bounds)) {
      if (range.operand != operand || bound.first)
        continue;
      if (ShapedType::isStatic(range.staticSize()))
        bound.first = AffineMap::constant(context, range.staticSize());
      else
        bound = {AffineMap::symbolIdentity(context),
                 memref::createSize(builder, operand, range.dim)};
    }
  Counters counters;
  for (auto [map, size] : bounds) {
    auto loop = affine::ForOp::create(
        builder, {}, {}, size ? ValueRange(size) : ValueRange(), {},
        AffineMap::constant(context, 0), map, 1);
    Block &body = *loop->region().addBlock();
    counters.push_back(
        body.addArgument(IndexType::get(context), op.location()));
    builder.setInsertionPointToEnd(body);
    builder.setInsertionPoint(affine::YieldOp::create(builder, {}));
  }
  return counters;
}

static ValueRange enterParallelLoop(Builder &builder, ValueRange counts) {
  Counters zeros(counts.size(), arith::createIndex(builder, 0));
  Counters ones(counts.size(), arith::createIndex(builder, 1));
  Block &body = *scf::ParallelOp::create(builder, {}, zeros, counts, ones, {})
                     .body()
                     .addBlock();
  body.addArguments(counts.types(), builder.location());
  builder.setInsertionPointToEnd(body);
  builder.setInsertionPoint(scf::ReduceOp::create(builder, {}, 0));
  return body.arguments();
}

/// If all sizes are 1 the last loop stays, so that the nest is still one op.
static Counters enterCompactLoops(Builder &builder, StructuredOp op) {
  SmallVector<OperandDim, 8> ranges = op.loopRanges();
  Counters counts, counters;
  for (auto [loop, range] : llvm::enumerate(ranges)) {
    bool isKept = range.staticSize() != 1 ||
                  (counts.empty() && loop + 1 == ranges.size());
    counters.push_back(isKept ? Value() : arith::createIndex(builder, 0));
    if (isKept)
      counts.push_back(memref::createSize(builder, range.operand, range.dim));
  }
  auto kept = scf::enterLoopNest(builder, counts);
  ArrayRef<Value> rest = kept;
  for (Value &counter : counters)
    if (!counter)
      counter = rest.consume_front();
  return counters;
}

static Counters enterLoops(Builder &builder, StructuredOp op, LoopKind kind) {
  if (kind == LoopKind::Affine)
    return enterAffineLoops(builder, op);
  if (kind == LoopKind::Compact)
    return enterCompactLoops(builder, op);
  Counters counts, counters;
  for (OperandDim range : op.loopRanges())
    counts.push_back(memref::createSize(builder, range.operand, range.dim));
  if (kind == LoopKind::Sequential)
    return Counters(scf::enterLoopNest(builder, counts));
  SmallVector<IteratorType, 8> types = op.iteratorTypes();
  for (ArrayRef<IteratorType> rest = types; !rest.empty();) {
    size_t length =
        rest.take_while([&](IteratorType t) { return t == rest[0]; }).size();
    ValueRange run = ValueRange(counts).slice(counters.size(), length);
    if (rest[0] == IteratorType::parallel)
      llvm::append_range(counters, enterParallelLoop(builder, run));
    else
      llvm::append_range(counters, scf::enterLoopNest(builder, run));
    rest = rest.drop_front(length);
  }
  return counters;
}

//===----------------------------------------------------------------------===//
// Bodies
//===----------------------------------------------------------------------===//

Counters linalg::indicesOf(Builder &builder, AffineMap map,
                           ValueRange counters) {
  Counters indices;
  for (AffineExpr index : map.results()) {
    if (auto loop = dyn_cast<AffineDimExpr>(index)) {
      indices.push_back(counters[loop.position()]);
      continue;
    }
    Counters used;
    SmallVector<AffineExpr, 8> renumbered;
    for (auto [loop, counter] : llvm::enumerate(counters)) {
      renumbered.push_back(AffineExpr::dim(map.context(), used.size()));
      if (index.isFunctionOfDim(loop))
        used.push_back(counter);
    }
    indices.push_back(
        index.asConstant()
            ? arith::createIndex(builder, *index.asConstant())
            : affine::ApplyOp::create(
                  builder, used,
                  AffineMap::get(used.size(), 0,
                                 index.replaceDimsAndSymbols(renumbered, {})))
                  ->result());
  }
  return indices;
}

/// An affine loop can count only to a size that is fixed in its affine scope.
static bool hasAffineBounds(StructuredOp op) {
  return llvm::all_of(op.loopRanges(), [](OperandDim range) {
    Operation *owner = range.operand.parentBlock()->parentOp();
    return ShapedType::isStatic(range.staticSize()) ||
           owner->hasTrait(Trait::AffineScope);
  });
}

static void expandStructured(StructuredOp op, LoopKind kind) {
  if (kind == LoopKind::Affine && !hasAffineBounds(op))
    kind = LoopKind::Sequential;
  Builder builder(op);
  Counters counters = enterLoops(builder, op, kind), elements;
  SmallVector<Counters, 4> indices;
  auto identityFor = [&](const Counters &list) {
    return AffineMap::identity(op.context(), list.size());
  };
  for (OpOperand &operand : op->opOperands()) {
    Value value = operand.get();
    bool isRead = isIndexed(value.type()) && op.readsElementsOf(operand);
    Counters &own = indices.emplace_back();
    if (isRead || isInit(operand))
      own = indicesOf(builder, op.indexingMap(operand), counters);
    if (isRead)
      value =
          kind == LoopKind::Affine
              ? affine::LoadOp::create(builder, value, own, identityFor(own))
                    ->result()
              : memref::LoadOp::create(builder, value, own)->result();
    elements.push_back(value);
  }
  for (Operation &inner : llvm::make_early_inc_range(op.body())) {
    if (auto index = dyn_cast<IndexOp>(inner))
      index.replaceWith(counters[index.dim()]);
    else if (inner.location().isUnknown())
      inner.setLocation(op.location());
  }

  Operation *yield = &op.body().back();
  op.body().inlineInto(*builder.block(), builder.insertionPoint(), elements);
  for (auto [value, init, own] :
       llvm::zip_equal(yield->operands(), op.inits(),
                       ArrayRef(indices).drop_front(op.numInputs()))) {
    if (kind == LoopKind::Affine)
      affine::StoreOp::create(builder, value, init, own, identityFor(own));
    else
      memref::StoreOp::create(builder, value, init, own);
  }
  yield->erase();
  op.erase();
}

static void expandSoftmax(SoftmaxOp op) {
  Builder builder(op);
  auto type = cast<FloatType>(elementOf(op.input()));
  auto counts = memref::createSizes(builder, op.input());
  Value length = counts[op.dimension()];
  counts.erase(counts.begin() + op.dimension());
  auto indices = scf::enterLoopNest(builder, counts);
  indices.insert(indices.begin() + op.dimension(), Value());
  auto foldRow = [&](Value source, Value initial,
                     function_ref<Value(Builder &, Value, Value)> step) {
    return scf::createCountingLoop(
               builder, length, initial,
               [&](Builder &b, Value counter, MutableArrayRef<Value> carried) {
                 indices[op.dimension()] = counter;
                 Value x = memref::LoadOp::create(b, source, indices).result();
                 carried[0] = step(b, x, carried[0]);
               })
        .front();
  };
  Value least = arith::createConstant(
      builder,
      FloatAttr::get(type, APFloat::getLargest(type.semantics(), true)));
  Value most = foldRow(op.input(), least, [](Builder &b, Value x, Value soFar) {
    return arith::MaxNumFOp::create(b, x, soFar)->result();
  });
  Value zero = arith::createFloat(builder, type, 0);
  Value sum = foldRow(op.input(), zero, [&](Builder &b, Value x, Value soFar) {
    Value shifted = arith::SubFOp::create(b, x, most)->result();
    Value power = math::ExpOp::create(b, shifted)->result();
    memref::StoreOp::create(b, power, op.output(), indices);
    return arith::AddFOp::create(b, power, soFar)->result();
  });
  foldRow(op.output(), sum, [&](Builder &b, Value power, Value total) {
    memref::StoreOp::create(b, arith::DivFOp::create(b, power, total)->result(),
                            op.output(), indices);
    return total;
  });
  op.erase();
}

Expanded linalg::expandToLoops(Operation *op, LoopKind kind) {
  if (llvm::any_of(op->operandTypes(), llvm::IsaPred<TensorType>))
    return Expanded::No;
  if (auto structured = dyn_cast<StructuredOp>(op))
    expandStructured(structured, kind);
  else if (elementOf(op->operand(0)).isFloat())
    expandSoftmax(cast<SoftmaxOp>(op));
  else
    return Expanded::No;
  return Expanded::Yes;
}

static LogicalResult convertToLoops(PassContext &pass, LoopKind kind) {
  return runExpansion(
      pass.op(), "linalg-to-loops",
      [](Operation *op) { return isa<StructuredOp, SoftmaxOp>(op); },
      [&](Operation *op) { return expandToLoops(op, kind); });
}

LogicalResult
cairn::runConvertLinalgToLoops(PassContext &pass,
                               const ConvertLinalgToLoopsOptions &) {
  return convertToLoops(pass, LoopKind::Sequential);
}

LogicalResult cairn::runConvertLinalgToAffineLoops(
    PassContext &pass, const ConvertLinalgToAffineLoopsOptions &) {
  return convertToLoops(pass, LoopKind::Affine);
}

LogicalResult cairn::runConvertLinalgToParallelLoops(
    PassContext &pass, const ConvertLinalgToParallelLoopsOptions &) {
  return convertToLoops(pass, LoopKind::Parallel);
}
