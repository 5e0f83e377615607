//===- Verify.cpp - Verifiers of the affine dialect -----------------------===//
//
// First that maps fit their operands and buffers; then, with a memo that the
// verifier shares among ops, that those operands are dimensions and symbols.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Affine/Hooks.h"
#include "Dialect/Affine/IR/Inputs.h"
#include "Dialect/Affine/IR/Utils.h"
#include "Dialect/SCF/IR/Utils.h"
#include "cairn/IR/Verifier.h"

using namespace cairn;
using namespace cairn::affine;

static LogicalResult verifyArity(Operation *op, unsigned numInputs,
                                 size_t numOperands) {
  if (numInputs == numOperands)
    return success();
  return op->emitOpError() << "has " << numOperands << " operands for "
                           << numInputs << " dimensions and symbols";
}

/// For a map whose least or greatest result is taken.
static LogicalResult verifyBound(Operation *op, AppliedMap bound) {
  if (bound.map.numResults() == 0)
    return op->emitOpError() << "needs a map with at least one result";
  return verifyArity(op, bound.map.numInputs(), bound.operands.size());
}

//===----------------------------------------------------------------------===//
// Index arithmetic
//===----------------------------------------------------------------------===//

LogicalResult affine::verify(ApplyOp op) {
  if (op.map().numResults() != 1)
    return op.emitOpError()
           << "needs a map with one result, not " << op.map().numResults();
  return verifyArity(op, op.map().numInputs(), op->numOperands());
}

LogicalResult affine::verify(MinOp op) {
  return verifyBound(op, {op.map(), op.mapOperands()});
}

LogicalResult affine::verify(MaxOp op) {
  return verifyBound(op, {op.map(), op.mapOperands()});
}

static LogicalResult verifyBasis(Operation *op, size_t numDigits,
                                 ArrayRef<int64_t> basis, ValueRange dynamic) {
  if (numDigits == 0 ||
      (numDigits != basis.size() && numDigits != basis.size() + 1))
    return op->emitOpError()
           << "has " << numDigits << " digits and " << basis.size()
           << " sizes, but only the first digit may lack a size";
  if (size_t(llvm::count(basis, ShapedType::dynamic)) != dynamic.size())
    return op->emitOpError() << "needs one operand for each dynamic size";
  return success();
}

LogicalResult affine::verify(DelinearizeIndexOp op) {
  for (int64_t size : op.staticBasis())
    if (ShapedType::isStatic(size) && size <= 0)
      return op.emitOpError() << "needs positive sizes, but has " << size;
  return verifyBasis(op, op->numResults(), op.staticBasis(), op.dynamicBasis());
}

LogicalResult affine::verify(LinearizeIndexOp op) {
  if (op.multiIndex().empty() && op.staticBasis().empty() &&
      op.dynamicBasis().empty())
    return success();
  return verifyBasis(op, op.multiIndex().size(), op.staticBasis(),
                     op.dynamicBasis());
}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

LogicalResult affine::verify(ForOp op) {
  ValueRange arguments = op.body().arguments();
  if (arguments.empty() || !arguments[0].type().isIndex())
    return op.emitOpError()
           << "needs an index as the first argument of its body";
  if (op.step() < 0)
    return op.emitOpError() << "cannot count down, but has step " << op.step();
  return failure(
      failed(verifyBound(op, lowerBound(op))) ||
      failed(verifyBound(op, upperBound(op))) ||
      failed(scf::verifySameTypes(op, "initial values", op.inits().types(),
                                  "results", op->resultTypes())) ||
      failed(scf::verifySameTypes(op, "carried arguments",
                                  arguments.drop_front().types(), "results",
                                  op->resultTypes())));
}

LogicalResult affine::verify(IfOp op) {
  if (op->numResults() != 0 && op.elseRegion().empty())
    return op.emitOpError() << "has results, and so needs an else region";
  return verifyArity(op, op.condition().numInputs(), op->numOperands());
}

static bool canReduce(arith::AtomicRMWKind kind, Type type) {
  using Kind = arith::AtomicRMWKind;
  switch (kind) {
  case Kind::assign:
    return true;
  case Kind::addf:
  case Kind::mulf:
  case Kind::maximumf:
  case Kind::minimumf:
    return type.isFloat();
  case Kind::addi:
  case Kind::muli:
  case Kind::andi:
  case Kind::ori:
    return type.isInteger();
  case Kind::maxs:
  case Kind::mins:
    return type.isSignedInteger();
  case Kind::maxu:
  case Kind::minu:
    return type.isUnsignedInteger();
  default:
    return false;
  }
}

static LogicalResult verifyGroups(ParallelOp op, AffineMap map,
                                  DenseElementsAttr groups) {
  int64_t rank = op.body().arguments().size();
  if (groups.numElements() != rank)
    return op.emitOpError() << "has " << groups.numElements() << " bounds for "
                            << rank << " counters";
  int64_t total = 0;
  for (int64_t i = 0; i != rank; ++i) {
    int64_t size = groups.intAt(i).getSExtValue();
    if (size <= 0)
      return op.emitOpError() << "has an empty bound in dimension " << i;
    total += size;
  }
  if (total != map.numResults())
    return op.emitOpError()
           << "groups " << total << " results of a map that has "
           << map.numResults();
  return success();
}

LogicalResult affine::verify(ParallelOp op) {
  ValueRange counters = op.body().arguments();
  if (!llvm::all_of(counters.types(), [](Type type) { return type.isIndex(); }))
    return op.emitOpError() << "needs indices as the arguments of its body";
  if (op.steps().size() != counters.size())
    return op.emitOpError() << "has " << op.steps().size() << " steps for "
                            << counters.size() << " counters";
  for (Attribute step : op.steps())
    if (int64_t value = cast<IntegerAttr>(step).sext(); value <= 0)
      return op.emitOpError() << "needs positive steps, but has " << value;
  if (failed(verifyGroups(op, op.lowerBoundsMap(), op.lowerBoundsGroups())) ||
      failed(verifyGroups(op, op.upperBoundsMap(), op.upperBoundsGroups())))
    return failure();

  if (op.reductions().size() != op->numResults())
    return op.emitOpError() << "has " << op->numResults() << " results for "
                            << op.reductions().size() << " reductions";
  for (Value result : op->results())
    if (!canReduce(reductionKind(op, result.index()), result.type()))
      return op.emitOpError() << "cannot apply reduction " << result.index()
                              << " to '" << result.type() << "'";
  return verifyArity(
      op, op.lowerBoundsMap().numInputs() + op.upperBoundsMap().numInputs(),
      op->numOperands());
}

LogicalResult affine::verify(YieldOp op) {
  Operation *parent = op->parentOp();
  if (!parent || !parent->isRegistered())
    return success();
  return scf::verifySameTypes(op, "operands", op->operandTypes(),
                              "its parent has results", parent->resultTypes());
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

static LogicalResult verifyAccess(Operation *op) {
  auto [memref, subscripts] = accessOf(op);
  unsigned rank = cast<MemRefType>(memref.type()).rank();
  if (subscripts.map.numResults() != rank)
    return op->emitOpError() << "has " << subscripts.map.numResults()
                             << " subscripts for a memref of rank " << rank;
  return verifyArity(op, subscripts.map.numInputs(),
                     subscripts.operands.size());
}

static LogicalResult verifyVectorAccess(Operation *op, Type vector) {
  Type element = elementTypeOrSelf(accessOf(op).memref.type());
  if (elementTypeOrSelf(vector) != element)
    return op->emitOpError()
           << "needs a vector of '" << element << "', not '" << vector << "'";
  return verifyAccess(op);
}

LogicalResult affine::verify(LoadOp op) { return verifyAccess(op); }
LogicalResult affine::verify(StoreOp op) { return verifyAccess(op); }
LogicalResult affine::verify(PrefetchOp op) { return verifyAccess(op); }
LogicalResult affine::verify(VectorLoadOp op) {
  return verifyVectorAccess(op, op.type());
}
LogicalResult affine::verify(VectorStoreOp op) {
  return verifyVectorAccess(op, op.value().type());
}

static LogicalResult verifyDma(Operation *op) {
  std::optional<DmaOperands> parts = dmaOperands(op);
  if (!parts)
    return op->emitOpError() << "needs the maps " << dmaMapNames(op->kind())
                             << ", and a buffer and operands for each";
  for (const Access &access : parts->accesses)
    if (!isa<MemRefType>(access.memref.type()))
      return op->emitOpError()
             << "needs a ranked memref, not '" << access.memref.type() << "'";
  size_t count = parts->sizes.size();
  if (count != 1 && (count != 3 || isa<DmaWaitOp>(op)))
    return op->emitOpError() << "has " << count << " operands after its tag";
  for (Type type : parts->sizes.types())
    if (!type.isIndex())
      return op->emitOpError() << "counts in indices, not '" << type << "'";
  return success();
}

LogicalResult affine::verify(DmaStartOp op) { return verifyDma(op); }
LogicalResult affine::verify(DmaWaitOp op) { return verifyDma(op); }

//===----------------------------------------------------------------------===//
// Dimensions and symbols
//===----------------------------------------------------------------------===//

static LogicalResult reportInput(Operation *op, Value input, bool isSymbol) {
  InFlightDiagnostic error = op->emitOpError();
  error << "uses a value as an affine " << (isSymbol ? "symbol" : "dimension")
        << ", which it is not";
  error.attachNote(input.location())
      << "the value is defined here; "
      << (isSymbol ? "a symbol is an index that is fixed throughout its affine "
                     "scope"
                   : "a dimension is a symbol, the counter of an affine loop, "
                     "or an affine function of those");
  return error;
}

static LogicalResult verifyInputs(Operation *op, ValueRange inputs,
                                  size_t numDims, InputMemo &memo) {
  for (auto [position, input] : llvm::enumerate(inputs)) {
    bool isSymbol = position >= numDims;
    if (possibleInputKind(input, op, memo) <
        (isSymbol ? InputKind::Symbol : InputKind::Dimension))
      return reportInput(op, input, isSymbol);
  }
  return success();
}

static LogicalResult verifyAllInputs(Operation *op, InputMemo &memo) {
  auto check = [&](AppliedMap applied) {
    return succeeded(
        verifyInputs(op, applied.operands, applied.map.numDims(), memo));
  };
  if (auto loop = dyn_cast<ForOp>(op))
    return success(check(lowerBound(loop)) && check(upperBound(loop)));
  if (auto loop = dyn_cast<ParallelOp>(op))
    return success(check(lowerBounds(loop)) && check(upperBounds(loop)));
  if (auto branch = dyn_cast<IfOp>(op))
    return verifyInputs(op, op->operands(), branch.condition().numDims(), memo);

  // Any index may be given to `affine.apply`, but not in the wrong role.
  if (auto apply = dyn_cast<ApplyOp>(op)) {
    for (Value symbol : op->operands().drop_front(apply.map().numDims()))
      if (possibleInputKind(symbol, op, memo) == InputKind::Dimension)
        return reportInput(op, symbol, /*isSymbol=*/true);
    return success();
  }

  // The hints and transfers take dimensions wherever they take symbols.
  auto checkLoosely = [&](const Access &access) {
    ValueRange inputs = access.subscripts.operands;
    return succeeded(verifyInputs(op, inputs, inputs.size(), memo));
  };
  if (isa<DmaStartOp, DmaWaitOp>(op))
    return success(llvm::all_of(dmaOperands(op)->accesses, checkLoosely));
  if (isa<PrefetchOp>(op))
    return success(checkLoosely(accessOf(op)));
  return success(check(accessOf(op).subscripts));
}

const MemoizedVerifier affine::inputVerifier = {verifyAllInputs};
