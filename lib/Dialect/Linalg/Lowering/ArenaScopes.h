//===- ArenaScopes.h - Tells LLVM that planned buffers are apart ----------===//
//
// LLVM sees that two allocations never overlap, but not that two parts of one
// arena don't. It would then check for overlap before it vectorizes a loop, and
// keep no sum in a register. So the loops of a linalg op get an alias scope of
// their own, which says that its outputs are apart from its inputs.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_LINALG_LOWERING_ARENASCOPES_H
#define CAIRN_LIB_DIALECT_LINALG_LOWERING_ARENASCOPES_H

#include "cairn/IR/Operation.h"

namespace cairn::linalg {

class ArenaScopes {
public:
  /// Finds the inputs of `op` that lie in the same arena as its outputs, and in
  /// other bytes of it.
  explicit ArenaScopes(Operation *op);

  bool isEmpty() const { return inputs.empty(); }
  /// Marks the loads and stores in `loops`, which have replaced the op.
  void annotate(Operation *loops) const;

private:
  SmallVector<Value, 2> inputs, outputs;
};

} // namespace cairn::linalg

#endif // CAIRN_LIB_DIALECT_LINALG_LOWERING_ARENASCOPES_H
