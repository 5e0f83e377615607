//===- Lifetimes.cpp - How far each allocation reaches in the code --------===//

#include "Analysis/Buffer/Lifetimes.h"

#include "cairn/IR/BlockGraph.h"
#include "llvm/ADT/PostOrderIterator.h"

using namespace cairn;

Region *cairn::scopeOf(Operation *op) {
  for (; op->parentOp(); op = op->parentOp()) {
    if (op->parentOp()->hasTrait(Trait::AutomaticAllocationScope))
      return op->parentRegion();
    if (op->parentOp()->hasTrait(Trait::IsolatedFromAbove))
      break;
  }
  return nullptr;
}

Region *cairn::frameOf(Operation *op, bool (*isLimit)(const Operation *)) {
  Region *frame = nullptr;
  for (; Operation *parent = op->parentOp(); op = parent) {
    if (parent->hasTrait(Trait::AutomaticAllocationScope))
      frame = op->parentRegion();
    if (!runsRegionsInSequence(parent) ||
        parent->hasTrait(Trait::IsolatedFromAbove) ||
        (isLimit && isLimit(parent)))
      break;
  }
  return frame;
}

/// All blocks of `region`, with those that cannot be reached first.
static SmallVector<Block *> reversePostOrder(Region &region) {
  SmallVector<Block *> order;
  llvm::SmallPtrSet<Block *, 16> seen;
  for (Block &start : region)
    for (Block *block : llvm::post_order_ext(&start, seen))
      order.push_back(block);
  std::reverse(order.begin(), order.end());
  return order;
}

void Lifetimes::number(Region &region) {
  if (region.empty())
    return;
  SmallVector<Block *> order = {&region.front()};
  if (!region.hasOneBlock())
    order = reversePostOrder(region);
  for (Block *block : order) {
    blocks[block].position = ++lastPosition;
    for (Operation &op : *block) {
      if (!op.hasTrait(Trait::IsolatedFromAbove))
        for (Region &nested : op.regions())
          number(nested);
      opPositions[&op] = ++lastPosition;
    }
  }

  // A cycle through a block has an edge that jumps back to it or over it.
  unsigned furthestBack = UINT_MAX;
  for (Block *block : llvm::reverse(order)) {
    for (BlockOperand &edge : block->successorEdges())
      furthestBack = std::min(furthestBack, blocks[edge.get()].position);
    blocks[block].isInCycle = furthestBack <= blocks[block].position;
  }
}

void Lifetimes::number() {
  if (lastPosition != 0)
    return;
  for (Region &region : root->regions())
    number(region);
}

unsigned Lifetimes::position(Value value) const {
  if (Operation *op = value.definingOp())
    return opPositions.lookup(op);
  return blocks.lookup(value.parentBlock()).position;
}

Lifetimes::Lifetimes(Operation *root, const BufferAliases &aliases)
    : root(root), aliases(aliases) {
  if (aliases.merges().empty())
    return;
  number();
  SmallVector<std::pair<unsigned, BufferAliases::Index>> merges;
  for (BufferAliases::Index merge : aliases.merges())
    merges.push_back({position(aliases.value(merge)), merge});
  llvm::sort(merges);

  // Each alias keeps the first merge that is propagated back to it. Taking the
  // merges in order makes that the right one, with one visit to each alias.
  auto propagate = [&](Solver<Value, ReachedMerge> &solver, auto &&inOrder) {
    for (BufferAliases::Index merge : llvm::make_second_range(inOrder)) {
      solver.join(aliases.value(merge), {aliases.value(merge)});
      solver.solve([&](Value alias) {
        for (BufferAliases::Index source :
             aliases.sources(*aliases.find(alias)))
          solver.join(aliases.value(source), solver.stateOf(alias));
      });
    }
  };
  propagate(earliest, merges);
  propagate(latest, llvm::reverse(merges));
}

Value Lifetimes::carrier(BufferAliases::Index allocation) const {
  Value buffer = aliases.value(allocation);
  Value first = earliest.stateOf(buffer).merge;
  if (first && position(first) < position(buffer))
    return first;
  return {};
}

Value Lifetimes::aliasAfter(BufferAliases::Index allocation,
                            Region &region) const {
  Value last = latest.stateOf(aliases.value(allocation)).merge;
  if (last && region.parentOp() != root &&
      position(last) >= opPositions.lookup(region.parentOp()))
    return last;
  return {};
}

bool Lifetimes::repeatsIn(Operation *op, Region &region) {
  for (;; op = op->parentOp()) {
    if (!op->block()->isEntry()) {
      number();
      if (blocks.lookup(op->block()).isInCycle)
        return true;
    }
    if (op->parentRegion() == &region)
      return false;
    if (!op->parentOp()->hasTrait(Trait::RegionsRunOnce))
      return true;
  }
}
