//===- Lookahead.h - Fetches what the next ops of a long block use --------===//
//
// In a long block a value may be defined far from its use, and have left the
// cache by then. A walk would wait for each such value in turn.
//
// GCC drops calls to a function that only prefetches, so those are inlined.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_CORE_LOOKAHEAD_H
#define CAIRN_LIB_IR_CORE_LOOKAHEAD_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// For one walk over one block. It holds no op, so the walk may change any.
class Lookahead {
public:
  /// Call it with each op in turn.
  void step(const Operation *op) {
    if (++numSteps <= numOpsInCache)
      return;
    for (unsigned i = 0; i != distance && op; ++i)
      op = op->next();
    fetchOperands(op);
  }

  /// The same for a walk that is about to take the last of `stack`, in which
  /// any entry may be null.
  LLVM_ATTRIBUTE_ALWAYS_INLINE static void step(ArrayRef<Operation *> stack) {
    if (stack.size() > numOpsInCache)
      fetchOperands(stack.drop_back(distance).back());
  }

private:
  static constexpr size_t numOpsInCache = 1024;
  static constexpr unsigned distance = 3;

  /// Fetches each value, and the line before it, where its op's header ends.
  LLVM_ATTRIBUTE_ALWAYS_INLINE static void fetchOperands(const Operation *op) {
    constexpr uintptr_t lineSize = 64;
    if (!op)
      return;
    for (const OpOperand &use : op->opOperands()) {
      uintptr_t last = reinterpret_cast<uintptr_t>(use.get().opaquePointer()) +
                       sizeof(detail::ValueStorage) - 1;
      LLVM_PREFETCH(reinterpret_cast<void *>(last), 0, 3);
      LLVM_PREFETCH(reinterpret_cast<void *>(last - lineSize), 0, 3);
    }
  }

  size_t numSteps = 0;
};

} // namespace cairn

#endif // CAIRN_LIB_IR_CORE_LOOKAHEAD_H
