//===- Lifetimes.cpp - How far each allocation reaches in the code --------===//

#include "Analysis/Buffer/Lifetimes.h"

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
  SideTable<Block *, bool> seen;
  SmallVector<std::pair<Block *, unsigned>> path;
  auto enter = [&](Block *block) {
    if (!std::exchange(seen[block], true))
      path.push_back({block, 0});
  };
  for (Block &start : region) {
    enter(&start);
    while (!path.empty()) {
      auto &[block, nextEdge] = path.back();
      if (nextEdge != block->successorEdges().size())
        enter(block->successorEdges()[nextEdge++].get());
      else
        order.push_back(path.pop_back_val().first);
    }
  }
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

  earliest.resize(aliases.size());
  latest.resize(aliases.size());
  for (BufferAliases::Index merge : llvm::make_second_range(merges))
    aliases.spreadBack(merge, aliases.value(merge), earliest);
  for (BufferAliases::Index merge :
       llvm::reverse(llvm::make_second_range(merges)))
    aliases.spreadBack(merge, aliases.value(merge), latest);
}

Value Lifetimes::carrier(BufferAliases::Index allocation) const {
  Value first = earliest.empty() ? Value() : earliest[allocation];
  if (first && position(first) < position(aliases.value(allocation)))
    return first;
  return {};
}

Value Lifetimes::aliasAfter(BufferAliases::Index allocation,
                            Region &region) const {
  Value last = latest.empty() ? Value() : latest[allocation];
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
