//===- ParallelPatterns.cpp - Simplifying parallel loops ------------------===//
//
// Patterns for `scf.parallel` and `scf.forall`.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/SCF/IR/Rewrites.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace cairn;
using namespace cairn::scf;

/// The dimensions that have exactly `count` points.
static llvm::BitVector dimsWithTripCount(const Grid &grid, uint64_t count) {
  llvm::BitVector dims(grid.steps.size());
  for (unsigned dim = 0; dim != dims.size(); ++dim)
    dims[dim] = constantTripCount(grid.lowerBounds[dim], grid.upperBounds[dim],
                                  grid.steps[dim]) == count;
  return dims;
}

/// Replaces the counters of `dims` with their lower bounds.
static void pinCounters(Operation *loop, const Grid &grid,
                        const llvm::BitVector &dims) {
  Builder builder(loop);
  for (unsigned dim : dims.set_bits())
    if (Value counter = loop->region().arguments()[dim]; counter.hasUses())
      counter.replaceAllUsesWith(
          arith::createValue(builder, grid.lowerBounds[dim]));
}

/// Erases the counters of `dims`, and returns the grid of the others.
static Grid dropDims(Operation *loop, const Grid &grid, llvm::BitVector dims) {
  pinCounters(loop, grid, dims);
  Grid rest;
  for (unsigned dim = 0; dim != dims.size(); ++dim) {
    if (dims[dim])
      continue;
    rest.lowerBounds.push_back(grid.lowerBounds[dim]);
    rest.upperBounds.push_back(grid.upperBounds[dim]);
    rest.steps.push_back(grid.steps[dim]);
  }
  Block &body = loop->region().front();
  dims.resize(body.numArguments());
  body.eraseArguments(dims);
  return rest;
}

//===----------------------------------------------------------------------===//
// scf.parallel
//===----------------------------------------------------------------------===//

static void replaceGrid(ParallelOp loop, const Grid &grid) {
  auto values = [](ArrayRef<FoldResult> entries) {
    return llvm::map_to_vector(entries,
                               [](FoldResult entry) { return entry.value(); });
  };
  Builder builder(loop);
  auto other = ParallelOp::create(
      builder, loop->resultTypes(), values(grid.lowerBounds),
      values(grid.upperBounds), values(grid.steps), loop.inits());
  other.body().takeBody(loop.body());
  loop.replaceWith(other);
}

static void dropTrivialDims(ParallelOp loop) {
  Grid grid = gridOf(loop);
  if (dimsWithTripCount(grid, 0).any())
    return loop.replaceWith(loop.inits());
  llvm::BitVector single = dimsWithTripCount(grid, 1);
  if (single.none() || (single.all() && ownsStackBuffers(loop)))
    return;
  if (!single.all())
    return replaceGrid(loop, dropDims(loop, grid, single));

  Operation *reduce = terminatorOf(loop.body());
  loop.body().front().inlineInto(*loop->block(), loop,
                                 loop.lowerBounds().take_front(single.size()));
  SmallVector<Value, 6> totals = loop.inits().vec();
  inlineReductions(cast<ReduceOp>(reduce), totals);
  reduce->erase();
  loop.replaceWith(totals);
}

static void joinNestedLoops(ParallelOp outer) {
  Block &body = outer.body().front();
  auto inner = dyn_cast<ParallelOp>(&body.front());
  if (!inner || inner->next() != &body.back() || outer->numResults() != 0 ||
      inner->numResults() != 0 ||
      llvm::any_of(inner->operands(),
                   [&](Value bound) { return isDefinedInside(bound, outer); }))
    return;

  Grid grid = gridOf(outer);
  Grid innerGrid = gridOf(inner);
  grid.lowerBounds.append(innerGrid.lowerBounds);
  grid.upperBounds.append(innerGrid.upperBounds);
  grid.steps.append(innerGrid.steps);
  body.addArguments(inner.steps().types(), inner.location());
  body.back().erase();
  inner.body().front().inlineInto(
      body, nullptr, body.arguments().take_back(innerGrid.steps.size()));
  inner.erase();
  replaceGrid(outer, grid);
}

//===----------------------------------------------------------------------===//
// scf.forall
//===----------------------------------------------------------------------===//

static void setGrid(ForallOp loop, const Grid &grid) {
  auto set = [&](unsigned slot, unsigned group, ArrayRef<FoldResult> entries) {
    SmallVector<int64_t> integers;
    SmallVector<Value> values;
    splitMixedList(entries, integers, values);
    loop->setSlot(slot, DenseI64ArrayAttr::get(loop.context(), integers));
    loop->setOperandGroup(group, values);
  };
  set(ForallOp::staticLowerBoundSlot, ForallOp::dynamicLowerBoundsGroup,
      grid.lowerBounds);
  set(ForallOp::staticUpperBoundSlot, ForallOp::dynamicUpperBoundsGroup,
      grid.upperBounds);
  set(ForallOp::staticStepSlot, ForallOp::dynamicStepsGroup, grid.steps);
}

static void makeBoundsStatic(ForallOp loop) {
  if (llvm::any_of(loop->operands(), canBeStatic))
    setGrid(loop, gridOf(loop));
}

/// A shared tensor that the terminator does not write keeps its first value.
static void dropUnwrittenOutputs(ForallOp loop) {
  Operation *writes = terminatorOf(loop.body());
  Block &body = loop.body().front();
  llvm::BitVector dropped(body.numArguments());
  SmallVector<Value> kept;
  SmallVector<Value, 6> results = loop.outputs().vec();
  for (auto [argument, result] : llvm::zip_equal(sharedArgs(loop), results)) {
    if (llvm::any_of(argument.users(), [&](Operation *user) {
          return writes->isAncestorOf(user);
        })) {
      kept.push_back(std::exchange(result, Value()));
    } else {
      argument.replaceAllUsesWith(result);
      dropped.set(argument.index());
    }
  }
  if (dropped.none())
    return;
  body.eraseArguments(dropped);
  loop.setOutputs(kept);
  Operation *narrower = moveToNewOp(loop, ValueRange(kept).types());
  unsigned next = 0;
  for (Value &result : results)
    if (!result)
      result = narrower->result(next++);
  loop.replaceWith(results);
}

static void dropTrivialForallDims(ForallOp loop) {
  Grid grid = gridOf(loop);
  llvm::BitVector single = dimsWithTripCount(grid, 1);
  // A dimension that is mapped to processors must stay.
  if (ArrayAttr mapping = loop.mapping(); mapping && !mapping.empty())
    return pinCounters(loop, grid, single);
  if (dimsWithTripCount(grid, 0).any())
    return loop.replaceWith(loop.outputs());
  if (!single.all()) {
    if (single.any())
      setGrid(loop, dropDims(loop, grid, single));
    return;
  }
  if (loop->numResults() != 0 || ownsStackBuffers(loop) ||
      !terminatorOf(loop.body())->region().front().empty())
    return pinCounters(loop, grid, single);
  dropDims(loop, grid, single);
  replaceWithRegion(loop, loop.body());
}

void scf::addParallelPatterns(PatternSet &patterns) {
  patterns.add<dropTrivialDims>("drop-trivial-dimension");
  patterns.add<joinNestedLoops>("join-parallel-loops");
  patterns.add<makeBoundsStatic>("make-bounds-static");
  patterns.add<dropUnwrittenOutputs>("drop-unwritten-output");
  patterns.add<dropTrivialForallDims>("drop-trivial-dimension");
}
