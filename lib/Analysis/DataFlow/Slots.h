//===- Slots.h - The values that share what flows into them ---------------===//
//
// The second carried value of an `scf.for` is one *slot*: its init and the
// second yielded value flow into it, and the block argument and the result come
// out of it. Passes that change what flows, such as its type, do so slot by
// slot.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_DATAFLOW_SLOTS_H
#define CAIRN_LIB_ANALYSIS_DATAFLOW_SLOTS_H

#include "cairn/IR/Operation.h"

namespace cairn {

struct Slot {
  SmallVector<OpOperand *, 2> sources;
  /// Block arguments, and at most one result.
  SmallVector<Value, 2> targets;

  /// The operand of `op` itself that flows in, or null.
  OpOperand *initOf(Operation *op) const {
    for (OpOperand *source : sources)
      if (source->owner() == op)
        return source;
    return nullptr;
  }
  Value result() const {
    for (Value target : targets)
      if (target.definingOp())
        return target;
    return {};
  }
};

using TypeFilter = bool (*)(Type);

/// The slots of an op with `Forwarding`, or else of the shared values of a
/// loop, whose types `accepts`.
SmallVector<Slot, 2> slotsOf(Operation *op, TypeFilter accepts);

/// One for each such argument of `block`, which is no entry block. Empty if an
/// unknown op branches to it.
SmallVector<Slot, 2> slotsOf(Block &block, TypeFilter accepts);

/// The blocks that can be reached, each after those that dominate it.
SmallVector<Block *, 1> blocksInOrder(Region &region);

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_DATAFLOW_SLOTS_H
