//===- Verify.cpp - Verifiers of the scf dialect --------------------------===//
//
// Mostly that values keep their types as they flow into and out of regions.
//
//===----------------------------------------------------------------------===//

#include "Dialect/SCF/Hooks.h"
#include "Dialect/SCF/IR/Utils.h"
#include "cairn/Dialect/Tensor/Ops.h"

using namespace cairn;
using namespace cairn::scf;

LogicalResult scf::verifySameTypes(Operation *op, StringRef givenName,
                                   TypeRange given, StringRef wantedName,
                                   TypeRange wanted) {
  if (given == wanted)
    return success();
  return op->emitOpError() << "has " << givenName << " of types (" << given
                           << "), but " << wantedName << " of types (" << wanted
                           << ")";
}

/// Whether the first `count` arguments of the body are indices.
static LogicalResult verifyCounters(Operation *loop, size_t count) {
  for (Value counter : loop->region().arguments().take_front(count))
    if (!counter.type().isIndex())
      return loop->emitOpError()
             << "counts with an index, but argument " << counter.index()
             << " of its body is '" << counter.type() << "'";
  return success();
}

//===----------------------------------------------------------------------===//
// Sequential loops
//===----------------------------------------------------------------------===//

LogicalResult scf::verify(ForOp op) {
  return verifySameTypes(op, "initial values", op.initArgs().types(), "results",
                         op->resultTypes());
}

LogicalResult scf::verifyRegions(ForOp op) {
  Type type = op.step().type();
  if (op.body().arguments().empty() || inductionVar(op).type() != type)
    return op.emitOpError() << "needs a counter of type '" << type
                            << "' as the first argument of its body";
  if (failed(verifySameTypes(op, "carried arguments", iterArgs(op).types(),
                             "results", op->resultTypes())))
    return failure();
  return verifyYieldedResults(op);
}

LogicalResult scf::verify(WhileOp op) {
  if (!isa_and_present<ConditionOp>(op.before().front().backOrNull()))
    return op.emitOpError() << "needs 'scf.condition' to end its first region";
  if (!isa_and_present<YieldOp>(op.after().front().backOrNull()))
    return op.emitOpError() << "needs 'scf.yield' to end its second region";
  return success();
}

LogicalResult scf::verifyRegions(WhileOp op) {
  TypeRange inits = op.inits().types();
  TypeRange results = op->resultTypes();
  return failure(
      failed(verifySameTypes(op, "'before' arguments",
                             op.before().arguments().types(), "initial values",
                             inits)) ||
      failed(verifySameTypes(op, "condition values",
                             conditionOf(op).args().types(), "results",
                             results)) ||
      failed(verifySameTypes(op, "'after' arguments",
                             op.after().arguments().types(), "results",
                             results)) ||
      failed(verifySameTypes(op, "yielded values",
                             terminatorOf(op.after())->operandTypes(),
                             "initial values", inits)));
}

//===----------------------------------------------------------------------===//
// Regions that run at most once
//===----------------------------------------------------------------------===//

LogicalResult scf::verifyYieldedResults(Operation *op) {
  for (Region &region : op->regions())
    for (Block &block : region) {
      Operation *end = block.backOrNull();
      if (end && end->hasTrait(Trait::ReturnLike) &&
          failed(verifySameTypes(op, "yielded values", end->operandTypes(),
                                 "results", op->resultTypes())))
        return failure();
    }
  return success();
}

static LogicalResult verifyNoArguments(Operation *op) {
  for (Region &region : op->regions())
    if (!region.arguments().empty())
      return op->emitOpError() << "passes nothing to its regions, but region "
                               << region.index() << " has arguments";
  return success();
}

LogicalResult scf::verify(IfOp op) {
  if (op->numResults() != 0 && op.elseRegion().empty())
    return op.emitOpError() << "has results, and so needs an else region";
  return success();
}

LogicalResult scf::verify(IndexSwitchOp op) {
  if (op.cases().size() != op.caseRegions().size())
    return op.emitOpError()
           << "has " << op.cases().size() << " case values for "
           << op.caseRegions().size() << " case regions";
  SmallVector<int64_t> sorted(op.cases());
  llvm::sort(sorted);
  if (auto *twice = std::adjacent_find(sorted.begin(), sorted.end());
      twice != sorted.end())
    return op.emitOpError() << "has two cases for " << *twice;
  return verifyNoArguments(op);
}

LogicalResult scf::verify(ExecuteRegionOp op) {
  if (op.body().empty())
    return op.emitOpError() << "needs at least one block";
  return verifyNoArguments(op);
}

//===----------------------------------------------------------------------===//
// Parallel loops
//===----------------------------------------------------------------------===//

LogicalResult scf::verify(ParallelOp op) {
  size_t rank = op.steps().size();
  if (rank == 0)
    return op.emitOpError() << "needs at least one dimension";
  // As in MLIR, spare bounds are allowed, and mean nothing.
  if (op.lowerBounds().size() < rank || op.upperBounds().size() < rank ||
      op.body().arguments().size() != rank)
    return op.emitOpError() << "needs two bounds and a counter for each of its "
                            << rank << " steps";
  for (Value step : op.steps())
    if (std::optional<int64_t> value = constantInt(step); value && *value <= 0)
      return op.emitOpError() << "needs positive steps, but has " << *value;
  if (failed(verifyCounters(op, rank)))
    return failure();

  auto reduce = dyn_cast_if_present<ReduceOp>(op.body().front().backOrNull());
  if (!reduce)
    return op.emitOpError() << "needs 'scf.reduce' to end its body";
  if (reduce->numRegions() != op->numResults())
    return op.emitOpError() << "has " << op->numResults() << " results for "
                            << reduce->numRegions() << " reductions";
  return verifySameTypes(op, "initial values", op.inits().types(), "results",
                         op->resultTypes());
}

LogicalResult scf::verifyRegions(ReduceOp op) {
  if (op->numRegions() != op->numOperands())
    return op.emitOpError() << "has " << op->numRegions() << " regions for "
                            << op->numOperands() << " operands";
  if (isa<ParallelOp>(op->parentOp()) &&
      failed(verifySameTypes(op, "operands", op->operandTypes(), "loop results",
                             op->parentOp()->resultTypes())))
    return failure();
  for (auto [value, region] : llvm::zip_equal(op.values(), op->regions())) {
    Type pair[] = {value.type(), value.type()};
    if (region.arguments().types() != TypeRange(pair))
      return op.emitOpError() << "needs two arguments of type '" << value.type()
                              << "' in region " << region.index();
    if (!isa_and_present<ReduceReturnOp>(region.front().backOrNull()))
      return op.emitOpError()
             << "needs 'scf.reduce.return' to end region " << region.index();
  }
  return success();
}

LogicalResult scf::verify(ReduceReturnOp op) {
  ValueRange arguments = op->block()->arguments();
  if (!arguments.empty() && arguments[0].type() != op.value().type())
    return op.emitOpError()
           << "gives '" << op.value().type() << "' in a reduction of '"
           << arguments[0].type() << "'";
  return success();
}

LogicalResult scf::verify(ForallOp op) {
  size_t rank = op.staticStep().size();
  auto isList = [&](ArrayRef<int64_t> integers, ValueRange values) {
    return integers.size() == rank &&
           size_t(llvm::count(integers, ShapedType::dynamic)) == values.size();
  };
  if (!isList(op.staticLowerBound(), op.dynamicLowerBounds()) ||
      !isList(op.staticUpperBound(), op.dynamicUpperBounds()) ||
      !isList(op.staticStep(), op.dynamicSteps()))
    return op.emitOpError() << "needs two bounds and a step, each static or an "
                               "operand, in every dimension";
  if (op.body().arguments().size() != rank + op.outputs().size())
    return op.emitOpError()
           << "needs " << rank + op.outputs().size()
           << " arguments in its body: the counters and the shared tensors";
  if (ArrayAttr mapping = op.mapping();
      mapping && !mapping.empty() && mapping.size() < rank)
    return op.emitOpError()
           << "has " << rank << " dimensions, but maps only " << mapping.size();
  return failure(
      failed(verifyCounters(op, rank)) ||
      failed(verifySameTypes(op, "outputs", op.outputs().types(), "results",
                             op->resultTypes())) ||
      failed(verifySameTypes(op, "shared arguments", sharedArgs(op).types(),
                             "results", op->resultTypes())));
}

LogicalResult scf::verify(InParallelOp op) {
  auto loop = dyn_cast<ForallOp>(op->parentOp());
  for (Operation &inner : op.body().front()) {
    if (!inner.isRegistered())
      continue;
    auto insert = dyn_cast<tensor::ParallelInsertSliceOp>(&inner);
    if (!insert)
      return op.emitOpError() << "may hold only writes to shared tensors, not '"
                              << inner.name() << "'";
    // The insertion has not been verified yet, so it may lack operands.
    if (!loop || inner.numOperands() < 2)
      continue;
    Value dest = inner.operand(1);
    if (dest.definingOp() || dest.parentBlock() != op->block() ||
        dest.index() < loop.staticStep().size())
      return inner.emitOpError()
             << "may insert only into a shared tensor of its loop";
  }
  return success();
}
