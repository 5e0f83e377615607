//===- StructuredOp.cpp - One view of any structured op -------------------===//
//
// Also answers what passes ask of these ops through interfaces.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Linalg/IR/StructuredOp.h"

#include "Dialect/Linalg/Hooks.h"
#include "Dialect/Linalg/IR/NamedOps.h"

using namespace cairn;
using namespace cairn::linalg;

bool StructuredOp::isOnTensors() const {
  return llvm::any_of(operation()->operandTypes(), llvm::IsaPred<TensorType>);
}

bool StructuredOp::isOnBuffers() const {
  return llvm::any_of(operation()->operandTypes(),
                      llvm::IsaPred<BaseMemRefType>);
}

ArrayAttr StructuredOp::indexingMaps() const {
  if (auto generic = dyn_cast<GenericOp>(operation()))
    return generic.indexingMaps();
  if (ArrayAttr given = givenIndexingMaps(operation()))
    return given;
  return impliedIndexingMaps(operation());
}

unsigned StructuredOp::numLoops() const {
  if (auto generic = dyn_cast<GenericOp>(operation()))
    return generic.iteratorTypes().size();
  return indexingMap(0).numDims();
}

SmallVector<IteratorType, 8> StructuredOp::iteratorTypes() const {
  SmallVector<IteratorType, 8> types;
  if (auto generic = dyn_cast<GenericOp>(operation())) {
    for (Attribute type : generic.iteratorTypes())
      types.push_back(cast<IteratorTypeAttr>(type).value());
    return types;
  }
  AffineMap output = indexingMap(operation()->numOperands() - 1);
  types.assign(output.numDims(), IteratorType::reduction);
  for (AffineExpr index : output.results())
    if (auto loop = dyn_cast<AffineDimExpr>(index))
      types[loop.position()] = IteratorType::parallel;
  return types;
}

/// Visits each dimension that one loop indexes on its own.
static void forEachLoopRange(StructuredOp op,
                             function_ref<void(unsigned, OperandDim)> visit) {
  for (auto [operand, map] : llvm::zip_equal(op->operands(), op.indexingMaps()))
    for (auto [dim, index] :
         llvm::enumerate(cast<AffineMapAttr>(map).value().results()))
      if (auto loop = dyn_cast<AffineDimExpr>(index))
        visit(loop.position(), {operand, unsigned(dim)});
}

SmallVector<OperandDim, 8> StructuredOp::loopRanges() const {
  SmallVector<OperandDim, 8> ranges(numLoops());
  forEachLoopRange(*this, [&](unsigned loop, OperandDim range) {
    if (!ranges[loop].operand)
      ranges[loop] = range;
  });
  return ranges;
}

SmallVector<int64_t, 8> StructuredOp::staticLoopRanges() const {
  SmallVector<int64_t, 8> sizes(numLoops(), ShapedType::dynamic);
  forEachLoopRange(*this, [&](unsigned loop, OperandDim range) {
    if (ShapedType::isDynamic(sizes[loop]))
      sizes[loop] = range.staticSize();
  });
  return sizes;
}

bool StructuredOp::overwrites(const OpOperand &init) const {
  AffineMap map = indexingMap(init);
  if (readsElementsOf(init) || !map.isProjectedPermutation())
    return false;
  // Nothing is written if a loop that the init lacks has no iterations.
  for (auto [loop, size] : llvm::enumerate(staticLoopRanges()))
    if (size <= 0 && !map.isFunctionOfDim(loop))
      return false;
  return true;
}

//===----------------------------------------------------------------------===//
// Building
//===----------------------------------------------------------------------===//

ArrayAttr linalg::indexingMapsAttr(Context &context, ArrayRef<AffineMap> maps) {
  SmallVector<Attribute, 8> members;
  for (AffineMap map : maps)
    members.push_back(AffineMapAttr::get(map));
  return ArrayAttr::get(context, members);
}

ArrayAttr linalg::iteratorTypesAttr(Context &context,
                                    ArrayRef<IteratorType> types) {
  SmallVector<Attribute, 8> members;
  for (IteratorType type : types)
    members.push_back(IteratorTypeAttr::get(context, type));
  return ArrayAttr::get(context, members);
}

GenericOp
linalg::createGeneric(const Builder &builder, ValueRange inputs,
                      ValueRange inits, ArrayRef<AffineMap> maps,
                      ArrayRef<IteratorType> iteratorTypes,
                      function_ref<void(Builder &, ValueRange)> buildBody) {
  Context &context = builder.context();
  SmallVector<Type, 2> resultTypes;
  llvm::copy_if(inits.types(), std::back_inserter(resultTypes),
                llvm::IsaPred<TensorType>);
  auto generic = GenericOp::create(builder, resultTypes, inputs, inits,
                                   indexingMapsAttr(context, maps),
                                   iteratorTypesAttr(context, iteratorTypes));
  Block &body =
      addBodyBlock(generic->region(), generic->operands(), generic.location());
  Builder inside = Builder::atEnd(body, builder.location());
  buildBody(inside, body.arguments());
  return generic;
}

void linalg::createElementwise(
    const Builder &builder, Value output,
    function_ref<Value(Builder &, ValueRange)> compute) {
  unsigned rank = shapeOf(output).size();
  createGeneric(builder, {}, output,
                AffineMap::identity(builder.context(), rank),
                SmallVector<IteratorType, 4>(rank, IteratorType::parallel),
                [&](Builder &inside, ValueRange) {
                  SmallVector<Value, 4> indices;
                  for (unsigned dim = 0; dim != rank; ++dim)
                    indices.push_back(IndexOp::create(inside, dim).result());
                  YieldOp::create(inside, compute(inside, indices));
                });
}

GenericOp linalg::generalize(StructuredOp op) {
  auto generic = GenericOp::create(
      Builder(op), op->resultTypes(), op.inputs(), op.inits(),
      op.indexingMaps(), iteratorTypesAttr(op.context(), op.iteratorTypes()));
  generic.body().takeBody(op->region());
  op.replaceWith(generic);
  return generic;
}

//===----------------------------------------------------------------------===//
// Interfaces
//===----------------------------------------------------------------------===//

constinit const DestinationStyle linalg::initsAreSecondHalf = {
    [](Operation *op) {
      unsigned numInits = op->numOperands() / 2;
      return Span{op->numOperands() - numInits, numInits};
    }};

static bool forEachStructuredEffect(Operation *operation, EffectVisitor visit) {
  StructuredOp op(operation);
  unsigned numInputs = op.numInputs();
  for (OpOperand &operand : op->opOperands()) {
    if (!isa<MemRefType>(operand.get().type()))
      continue;
    if (op.readsElementsOf(operand))
      visit({EffectKind::Read, operand.get(), &operand});
    if (operand.index() >= numInputs)
      visit({EffectKind::Write, operand.get(), &operand});
  }
  return true;
}

constinit const ComputedEffects linalg::structuredEffects = {
    forEachStructuredEffect};

/// Operands whose sizes disagree are undefined behaviour, so the op may run
/// early only if its types rule that out.
static bool staysInBounds(Operation *operation) {
  StructuredOp op(operation);
  if (op.isOnBuffers())
    return false;
  SmallVector<OperandDim, 8> ranges = op.loopRanges();
  for (OpOperand &operand : op->opOperands()) {
    for (auto [dim, index] :
         llvm::enumerate(op.indexingMap(operand).results())) {
      auto loop = dyn_cast<AffineDimExpr>(index);
      if (!loop)
        return false;
      OperandDim range = ranges[loop.position()];
      int64_t size = shapeOf(operand.get())[dim];
      bool isSameDim = range.operand == operand.get() && range.dim == dim;
      if (!isSameDim &&
          (ShapedType::isDynamic(size) || size != range.staticSize()))
        return false;
    }
  }
  return true;
}

constinit const Speculation linalg::structuredSpeculation = {staysInBounds};
