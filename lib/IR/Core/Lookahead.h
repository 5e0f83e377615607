//===- Lookahead.h - Fetches the memory that a walk will need -------------===//
//
// A large module does not fit in the cache, so a walk over it spends most of
// its time waiting for the next op, or for a value that was defined far away.
//
// GCC drops calls to a function that only prefetches, so those are inlined.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_CORE_LOOKAHEAD_H
#define CAIRN_LIB_IR_CORE_LOOKAHEAD_H

#include "cairn/IR/Operation.h"

#include <array>

namespace cairn {

inline constexpr uintptr_t cacheLineSize = 64;

/// For one walk over one block. It holds no op, so the walk may change any.
class Lookahead {
public:
  /// Call it with each op in turn.
  void step(const Operation *op) {
    if (++numSteps <= numOpsInCache)
      return;
    for (unsigned i = 0; i != distance && op; ++i)
      op = op->nextOp;
    fetchOperands(op);
  }

  /// The same for a walk that is about to take the last of `stack`, in which
  /// any entry may be null.
  LLVM_ATTRIBUTE_ALWAYS_INLINE static void step(ArrayRef<Operation *> stack) {
    if (stack.size() > numOpsInCache)
      fetchOperands(stack.drop_back(distance).back());
  }

  /// The same for a walk that is about to take the first of `ops`, which are
  /// scattered over a module. An op is fetched some steps before its operands.
  LLVM_ATTRIBUTE_ALWAYS_INLINE static void
  stepThrough(ArrayRef<Operation *> ops) {
    constexpr size_t linesPerOp = 8;
    if (ops.size() <= numOpsInCache)
      return;
    const auto *bytes = reinterpret_cast<const char *>(ops[3 * distance]);
    for (size_t line = 0; line != linesPerOp; ++line)
      LLVM_PREFETCH(bytes + line * cacheLineSize, 0, 3);
    LLVM_PREFETCH(ops[distance]->block(), 0, 3);
    fetchOperands(ops[distance]);
  }

private:
  static constexpr size_t numOpsInCache = 1024;
  static constexpr unsigned distance = 3;

  /// Fetches each value, and the line before it, where its op's header ends.
  LLVM_ATTRIBUTE_ALWAYS_INLINE static void fetchOperands(const Operation *op) {
    if (!op)
      return;
    for (const OpOperand &use : op->opOperands()) {
      uintptr_t last = reinterpret_cast<uintptr_t>(use.get().opaquePointer()) +
                       sizeof(detail::ValueStorage) - 1;
      LLVM_PREFETCH(reinterpret_cast<void *>(last), 0, 3);
      LLVM_PREFETCH(reinterpret_cast<void *>(last - cacheLineSize), 0, 3);
    }
  }

  size_t numSteps = 0;
};

/// For a walk over one function after another. Rewrites reuse the memory of
/// erased ops, so the ops of a function lie close together, but out of order,
/// and the processor cannot guess the next. This fetches a whole stretch of
/// memory when the walk first enters it.
class NeighbourFetcher {
public:
  LLVM_ATTRIBUTE_ALWAYS_INLINE void step(const Operation *op) {
    constexpr uintptr_t stretchSize = 2048;
    uintptr_t stretch = reinterpret_cast<uintptr_t>(op) / stretchSize;
    auto tag = uint16_t(stretch / fetched.size());
    if (std::exchange(fetched[stretch % fetched.size()], tag) == tag)
      return;
    for (uintptr_t offset = 0; offset != stretchSize; offset += cacheLineSize)
      LLVM_PREFETCH(reinterpret_cast<void *>(stretch * stretchSize + offset), 0,
                    3);
  }

private:
  /// The stretches that were fetched lately, as a direct-mapped cache.
  std::array<uint16_t, 32> fetched = {};
};

} // namespace cairn

#endif // CAIRN_LIB_IR_CORE_LOOKAHEAD_H
