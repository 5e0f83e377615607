//===- Verify.cpp - The rules of structured ops ---------------------------===//
//
// An op's own verifier checks what its indexing maps are made from. Then its
// body is verified, and then `verifyStructuredOp` checks the maps, the shapes
// and the body against each other, in the same way for all ops.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Linalg/IR/Verify.h"
#include "Dialect/Linalg/Hooks.h"
#include "Dialect/Linalg/IR/NamedOps.h"
#include "Dialect/Linalg/IR/StructuredOp.h"
#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/Dialect/Complex/Ops.h"
#include "cairn/Model/Structure.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace cairn;
using namespace cairn::linalg;

LogicalResult linalg::verifyAttribute(Operation *op, StringRef name,
                                      Attribute) {
  if (name == memoizedMapsName)
    return success();
  return op->emitError() << "the linalg dialect has no attribute '" << name
                         << "'";
}

LogicalResult linalg::verifyDistinctDims(Operation *op, StringRef name,
                                         ArrayRef<int64_t> dims, size_t rank) {
  llvm::SmallBitVector seen(rank);
  for (int64_t dim : dims) {
    if (dim < 0 || uint64_t(dim) >= rank)
      return op->emitOpError() << "'" << name << "' names dimension " << dim
                               << ", but the rank is " << rank;
    if (seen[dim])
      return op->emitOpError()
             << "'" << name << "' names dimension " << dim << " twice";
    seen.set(dim);
  }
  return success();
}

LogicalResult linalg::reportWrongShape(Operation *op, unsigned operand,
                                       ArrayRef<int64_t> expected) {
  InFlightDiagnostic error = op->emitOpError();
  error << "operand #" << operand << " is '" << op->operand(operand).type()
        << "', but its shape must be [";
  for (auto [dim, size] : llvm::enumerate(expected))
    error << (dim == 0 ? "" : ", ")
          << (ShapedType::isDynamic(size) ? "?" : std::to_string(size));
  return error << "]";
}

//===----------------------------------------------------------------------===//
// All structured ops
//===----------------------------------------------------------------------===//

static LogicalResult verifyOperandKinds(StructuredOp op) {
  for (OpOperand &operand : op->opOperands())
    if (isa<UnrankedTensorType, UnrankedMemRefType>(operand.get().type()))
      return op.emitOpError()
             << "operand #" << operand.index() << " must have a rank";
  if (op->numOperands() != 0 && op.isOnTensors() == op.isOnBuffers())
    return op.emitOpError() << "must work either on tensors or on memrefs";
  return verifyDestinations(op);
}

static LogicalResult verifyNumMaps(Operation *op, ArrayAttr maps) {
  if (maps.size() == op->numOperands())
    return success();
  return op->emitOpError() << "has " << op->numOperands() << " operands, but "
                           << maps.size() << " indexing maps";
}

static LogicalResult verifyIndexingMaps(StructuredOp op, ArrayAttr maps) {
  if (failed(verifyNumMaps(op, maps)))
    return failure();
  unsigned numLoops = op.numLoops();
  for (auto [position, attr] : llvm::enumerate(maps)) {
    AffineMap map = cast<AffineMapAttr>(attr).value();
    size_t rank = shapeOf(op->operand(position)).size();
    if (map.numSymbols() != 0)
      return op.emitOpError()
             << "indexing map #" << position << " must have no symbols";
    if (map.numDims() != numLoops)
      return op.emitOpError()
             << "has " << numLoops << " loops, but indexing map #" << position
             << " takes " << map.numDims();
    if (map.numResults() != rank)
      return op.emitOpError() << "operand #" << position << " has rank " << rank
                              << ", but its indexing map gives "
                              << map.numResults() << " indices";
  }
  return success();
}

/// The value of `index` at `point`, unless it is undefined or overflows.
static std::optional<int64_t> indexAt(AffineExpr index,
                                      ArrayRef<std::optional<int64_t>> point) {
  SmallVector<std::optional<int64_t>, 8> stack;
  index.walk([&](AffineExpr part) {
    if (!isa<AffineBinaryExpr>(part))
      return stack.push_back(part.constantFold(point, {}));
    std::optional<int64_t> rhs = stack.pop_back_val();
    std::optional<int64_t> &lhs = stack.back();
    if (!lhs || !rhs)
      lhs.reset();
    else if (part.kind() == AffineExprKind::Add)
      lhs = llvm::checkedAdd(*lhs, *rhs);
    else if (part.kind() == AffineExprKind::Mul)
      lhs = llvm::checkedMul(*lhs, *rhs);
    else
      lhs = AffineExpr::binary(part.kind(),
                               AffineExpr::constant(part.context(), *lhs),
                               AffineExpr::constant(part.context(), *rhs))
                .constantFold({}, {});
  });
  return stack.front();
}

/// Checks the indices of the first and the last iteration against the shapes.
/// As in MLIR, nothing is checked unless the ranges of all loops are static.
static LogicalResult verifyBounds(StructuredOp op, ArrayAttr maps) {
  SmallVector<std::optional<int64_t>, 8> first, last;
  bool isStatic = true;
  for (auto [loop, range] : llvm::enumerate(op.loopRanges())) {
    if (!range.operand)
      return op.emitOpError()
             << "has no range for loop d" << loop
             << ", since it indexes no dimension of an operand on its own";
    isStatic &= ShapedType::isStatic(range.staticSize());
    first.push_back(0);
    last.push_back(isStatic ? range.staticSize() - 1 : 0);
  }
  if (!isStatic)
    return success();

  for (auto [position, attr] : llvm::enumerate(maps)) {
    AffineMap map = cast<AffineMapAttr>(attr).value();
    for (auto [dim, size] : llvm::enumerate(shapeOf(op->operand(position)))) {
      if (ShapedType::isDynamic(size) || size == 0)
        continue;
      auto complain = [&, position = position, dim = dim, size = size] {
        return op.emitOpError() << "dimension " << dim << " of operand #"
                                << position << " has size " << size << ", but ";
      };
      AffineExpr index = map.result(dim);
      if (auto loop = dyn_cast<AffineDimExpr>(index)) {
        if (int64_t range = *last[loop.position()] + 1; range != size)
          return complain()
                 << "loop " << index << " runs " << range << " times";
        continue;
      }
      for (ArrayRef<std::optional<int64_t>> point :
           {ArrayRef(first), ArrayRef(last)}) {
        std::optional<int64_t> value = indexAt(index, point);
        if (!value)
          return complain() << "its index " << index << " has no value";
        if (*value < 0 || *value >= size)
          return complain() << "its index " << index << " reaches " << *value;
      }
    }
  }
  return success();
}

static LogicalResult verifyBodyArguments(StructuredOp op) {
  if (op->region().empty())
    return op.emitOpError() << "needs a body";
  Block &body = op.body();
  if (body.numArguments() != op->numOperands())
    return op.emitOpError()
           << "has " << op->numOperands() << " operands, but its body takes "
           << body.numArguments() << " arguments";
  for (auto [argument, operand] :
       llvm::zip_equal(body.arguments(), op->operands()))
    if (argument.type() != elementOf(operand))
      return op.emitOpError()
             << "argument #" << argument.index() << " of the body is '"
             << argument.type() << "', but its operand gives '"
             << elementOf(operand) << "'";
  return success();
}

/// Whether `op` may be what a lowering has made of a step in a product.
static bool mayBeFromLowering(Operation &op) {
  return isa<arith::BitcastOp, complex::ReOp>(op) ||
         !llvm::is_contained({"arith", "complex", "linalg", "math"},
                             op.kind().dialectName());
}

/// As in MLIR, a product must have the body of one. Passes may lower that body
/// beyond recognition, and it then gets the benefit of the doubt.
static LogicalResult verifyProductBody(StructuredOp op) {
  bool isProduct = isa<DotOp, MatvecOp, VecmatOp, BatchMatvecOp, BatchVecmatOp,
                       Mmt4DOp, BatchMmt4DOp, MatmulOp, BatchMatmulOp,
                       BatchReduceMatmulOp, ContractOp>(op.operation());
  if (!isProduct || addsProductOfInputs(op.body()) ||
      llvm::any_of(op.body(), mayBeFromLowering))
    return success();
  return op.emitOpError()
         << "needs a body that adds the product of its inputs to its output";
}

LogicalResult linalg::verifyStructuredOp(Operation *operation) {
  StructuredOp op(operation);
  ArrayAttr maps = op.indexingMaps();
  return success(succeeded(verifyOperandKinds(op)) &&
                 succeeded(verifyIndexingMaps(op, maps)) &&
                 succeeded(verifyBounds(op, maps)) &&
                 succeeded(verifyBodyArguments(op)) &&
                 succeeded(verifyProductBody(op)));
}

LogicalResult linalg::verify(YieldOp op) {
  auto parent = dyn_cast_if_present<StructuredOp>(op->parentOp());
  if (!parent)
    return op.emitOpError() << "must end the body of a structured op";
  ValueRange inits = parent.inits();
  if (op.values().size() != inits.size())
    return op.emitOpError()
           << "yields " << op.values().size() << " values, but '"
           << parent->name() << "' has " << inits.size() << " outputs";
  for (auto [position, value, init] : llvm::enumerate(op.values(), inits))
    if (value.type() != elementOf(init))
      return op.emitOpError()
             << "operand #" << position << " is '" << value.type()
             << "', but the elements of its output are '" << elementOf(init)
             << "'";
  return success();
}

LogicalResult linalg::verify(IndexOp op) {
  unsigned numLoops = cast<StructuredOp>(op->parentOp()).numLoops();
  if (op.dim() >= numLoops)
    return op.emitOpError() << "asks for loop " << op.dim() << ", but '"
                            << op->parentOp()->name() << "' has " << numLoops;
  return success();
}

//===----------------------------------------------------------------------===//
// Named ops
//===----------------------------------------------------------------------===//

/// An op lacks its implied body if the types of its operands do not allow one.
static LogicalResult verifyImpliedBody(Operation *op) {
  if (!op->region().empty())
    return success();
  std::string error = findBodyTypeError(op);
  return op->emitOpError() << (error.empty() ? "needs a body" : error);
}

LogicalResult linalg::verifyNamedOp(Operation *operation) {
  StructuredOp op(operation);
  unsigned numInputs = numImpliedInputs(op);
  if (op.numInputs() != numInputs || op.inits().size() != 1)
    return op.emitOpError()
           << "takes " << numInputs << (numInputs == 1 ? " input" : " inputs")
           << " and 1 output, but has " << op.numInputs() << " and "
           << op.inits().size();
  if (unsigned windows = numWindows(*op->definition()))
    for (StringRef name : {"strides", "dilations"})
      if (!isValidWindowAttr(inherentAttr(op, name), windows))
        return op.emitOpError() << "'" << name << "' must have the shape ["
                                << windows << "], and hold no zero";
  if (Attribute recorded = op->attr(memoizedMapsName);
      recorded && op->definition()->structure->numLoops != 0 &&
      !givenIndexingMaps(op) && recorded != impliedIndexingMaps(op))
    return op.emitOpError() << "has other maps in '" << memoizedMapsName
                            << "' than its own, " << impliedIndexingMaps(op);
  if (ArrayAttr maps = givenIndexingMaps(op))
    if (failed(verifyNumMaps(op, maps)))
      return failure();
  if (isa<FillOp>(operation) && isIndexed(op->operand(0).type()))
    return op.emitOpError()
           << "fills with a scalar, not with '" << op->operand(0).type() << "'";
  if (isa<ElementwiseOp>(operation) &&
      op.numLoops() != shapeOf(op.inits().front()).size())
    return op.emitOpError()
           << "must have one loop for each dimension of its output";
  return verifyImpliedBody(op);
}

/// Checks a product whose maps may be given: they list distinct loops, out of
/// the same number.
static LogicalResult verifyProduct(Operation *operation) {
  StructuredOp op(operation);
  if (failed(verifyNamedOp(op)))
    return failure();
  unsigned numLoops = op->definition()->structure->numLoops;
  if (numLoops == 0)
    numLoops = op.numLoops();
  for (unsigned position = 0; position != op->numOperands(); ++position) {
    AffineMap map = op.indexingMap(position);
    if (map.numDims() != numLoops || !map.isProjectedPermutation())
      return op.emitOpError() << "indexing map #" << position << " must take "
                              << numLoops << " loops, and give distinct ones";
  }
  return success();
}

/// Whether `map` lists just these loops, in this order.
static bool listsLoops(AffineMap map, ArrayRef<unsigned> loops) {
  return llvm::equal(map.results(), loops, [](AffineExpr index, unsigned loop) {
    return cast<AffineDimExpr>(index).position() == loop;
  });
}

static LogicalResult reportForbiddenMap(Operation *op, unsigned position) {
  return op->emitOpError() << "cannot index operand #" << position << " by "
                           << StructuredOp(op).indexingMap(position)
                           << "; 'linalg.contract' allows other maps";
}

LogicalResult linalg::verify(MatmulOp op) {
  if (failed(verifyProduct(op)))
    return failure();
  // An input may be transposed, or be broadcast from the reduced dimension.
  constexpr unsigned k = 2;
  for (unsigned input : {0, 1}) {
    // The left input has loop 0 to itself, and the right one loop 1.
    AffineMap map = StructuredOp(op).indexingMap(input);
    if (!listsLoops(map, {input, k}) && !listsLoops(map, {k, input}) &&
        !listsLoops(map, {k}))
      return reportForbiddenMap(op, input);
  }
  return success();
}

static LogicalResult verifyBatchProduct(Operation *operation) {
  StructuredOp op(operation);
  if (failed(verifyProduct(op)))
    return failure();
  // An input may be transposed within the batch, or lack loops other than `k`.
  constexpr unsigned b = 0, m = 1, n = 2, k = 3;
  for (unsigned input : {0, 1}) {
    AffineMap map = op.indexingMap(input);
    unsigned own = input == 0 ? m : n;
    bool isMatrix =
        input == 0 ? listsLoops(map, {m, k}) : listsLoops(map, {k, n});
    if (!isMatrix && !listsLoops(map, {b, own, k}) &&
        !listsLoops(map, {b, k, own}) && !listsLoops(map, {b, k}) &&
        !listsLoops(map, {k}))
      return reportForbiddenMap(op, input);
  }
  if (op.indexingMaps()[2] != impliedIndexingMaps(op)[2])
    return reportForbiddenMap(op, 2);
  return success();
}

LogicalResult linalg::verify(BatchMatmulOp op) {
  return verifyBatchProduct(op);
}

LogicalResult linalg::verify(BatchReduceMatmulOp op) {
  return verifyBatchProduct(op);
}

LogicalResult linalg::verify(ContractOp contract) {
  StructuredOp op(contract);
  if (failed(verifyProduct(op)))
    return failure();
  bool sumsOverAny = false;
  for (unsigned loop = 0; loop != op.numLoops(); ++loop) {
    if (op.indexingMap(2).isFunctionOfDim(loop))
      continue;
    if (!op.indexingMap(0).isFunctionOfDim(loop) ||
        !op.indexingMap(1).isFunctionOfDim(loop))
      return op.emitOpError() << "loop d" << loop
                              << " must index the output, or else both inputs";
    sumsOverAny = true;
  }
  if (!sumsOverAny)
    return op.emitOpError() << "needs a loop that does not index the output";
  return success();
}

//===----------------------------------------------------------------------===//
// Ops whose shapes must agree exactly
//===----------------------------------------------------------------------===//

static LogicalResult expectShape(Operation *op, unsigned operand,
                                 ArrayRef<int64_t> shape) {
  if (shapeOf(op->operand(operand)) == shape)
    return success();
  return reportWrongShape(op, operand, shape);
}

static SmallVector<int64_t> shapeWithout(Value operand,
                                         ArrayRef<int64_t> dropped) {
  SmallVector<int64_t> shape;
  for (auto [dim, size] : llvm::enumerate(shapeOf(operand)))
    if (!llvm::is_contained(dropped, int64_t(dim)))
      shape.push_back(size);
  return shape;
}

LogicalResult linalg::verify(MapOp op) {
  for (unsigned input = 0; input != op.inputs().size(); ++input)
    if (failed(expectShape(op, input, shapeOf(op.init()))))
      return failure();
  return verifyBodyArguments(StructuredOp(op));
}

LogicalResult linalg::verify(ReduceOp op) {
  unsigned numInputs = op->numOperands() / 2;
  if (numInputs == 0 || op->numOperands() % 2 != 0)
    return op.emitOpError() << "needs at least one input, and an init for each";
  ArrayRef<int64_t> inputShape = shapeOf(op->operand(0));
  if (failed(verifyDistinctDims(op, "dimensions", op.dimensions(),
                                inputShape.size())))
    return failure();
  if (!llvm::is_sorted(op.dimensions()))
    return op.emitOpError() << "'dimensions' must be in increasing order";
  SmallVector<int64_t> initShape =
      shapeWithout(op->operand(0), op.dimensions());
  for (unsigned input = 0; input != numInputs; ++input)
    if (failed(expectShape(op, input, inputShape)) ||
        failed(expectShape(op, numInputs + input, initShape)))
      return failure();
  return verifyBodyArguments(StructuredOp(op));
}

LogicalResult linalg::verify(TransposeOp op) {
  ArrayRef<int64_t> inputShape = shapeOf(op.input());
  if (op.permutation().size() != inputShape.size())
    return op.emitOpError()
           << "'permutation' has " << op.permutation().size()
           << " entries, but the input has rank " << inputShape.size();
  if (failed(verifyDistinctDims(op, "permutation", op.permutation(),
                                inputShape.size())))
    return failure();
  SmallVector<int64_t> initShape;
  for (int64_t dim : op.permutation())
    initShape.push_back(inputShape[dim]);
  return success(succeeded(expectShape(op, 1, initShape)) &&
                 succeeded(verifyImpliedBody(op)));
}

LogicalResult linalg::verify(BroadcastOp op) {
  return success(
      succeeded(verifyDistinctDims(op, "dimensions", op.dimensions(),
                                   shapeOf(op.init()).size())) &&
      succeeded(expectShape(op, 0, shapeWithout(op.init(), op.dimensions()))) &&
      succeeded(verifyImpliedBody(op)));
}
