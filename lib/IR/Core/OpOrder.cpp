//===- OpOrder.cpp - Which of two ops in a block comes first --------------===//
//
// Insertion numbers an op only if there is room. Otherwise a query renumbers
// the smallest window around it that has room to spare, doubling until it finds
// one, so a pass that inserts and asks in turn does not renumber the block each
// time.
//
//===----------------------------------------------------------------------===//

#include "IR/Core/Mutator.h"

using namespace cairn;
using namespace cairn::detail;

void Mutator::assignOrder(const Operation *op) {
  const Operation *first = op;
  const Operation *last = op;
  uint64_t count = 1;
  for (uint64_t reach = 0;; reach = count) {
    // The window must end at numbered ops, or at the ends of the block.
    for (uint64_t i = 0; first->prevOp && (i < reach || !first->prevOp->order);
         ++i, ++count)
      first = first->prevOp;
    for (uint64_t i = 0; last->nextOp && (i < reach || !last->nextOp->order);
         ++i, ++count)
      last = last->nextOp;

    uint64_t low = first->prevOp ? first->prevOp->order : 0;
    uint64_t high = last->nextOp ? last->nextOp->order : UINT32_MAX;
    uint64_t step = (high - low) / (count + 1);
    // A larger window must be sparser, which is what bounds the total cost.
    if (step * step < count && (first->prevOp || last->nextOp))
      continue;
    for (const Operation *it = first; it != last->nextOp; it = it->nextOp)
      it->order = low += step;
    return;
  }
}

void Operation::assignOrders(const Operation *other) const {
  if (!order)
    Mutator::assignOrder(this);
  if (!other->order)
    Mutator::assignOrder(other);
}
