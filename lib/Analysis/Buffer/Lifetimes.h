//===- Lifetimes.h - How far each allocation reaches in the code ----------===//
//
// Numbers a body so that control goes backwards only around a loop: blocks in
// reverse post-order, and the results of an op after its regions.
//
// If an older buffer is still in use when its allocation runs again, the alias
// that holds it dominates the allocation, and so comes before it. Where no
// alias does, all runs may therefore share one piece of memory.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_BUFFER_LIFETIMES_H
#define CAIRN_LIB_ANALYSIS_BUFFER_LIFETIMES_H

#include "Analysis/Buffer/BufferAliases.h"
#include "Analysis/DataFlow/Solver.h"
#include "cairn/Interfaces/Loops.h"

namespace cairn {

/// Whether the regions of `op` run one after another, in the frame around it.
inline bool runsRegionsInSequence(const Operation *op) {
  return op->hasTrait(Trait::RegionsRunOnce) ||
         (op->hasTrait(Trait::Loop) && !isParallelLoop(op));
}

/// The region of the nearest allocation scope around `op`, or null.
Region *scopeOf(Operation *op);

/// The outermost region of an allocation scope that can hold a slot for `op`,
/// or null. A slot never leaves a parallel, unknown or isolated op, or one for
/// which `isLimit` holds.
Region *frameOf(Operation *op, bool (*isLimit)(const Operation *) = nullptr);

/// Works on demand, so all questions must come before any change to the IR.
class Lifetimes {
public:
  Lifetimes(Operation *root, const BufferAliases &aliases);

  /// An alias that may hold an earlier run's buffer when the allocation runs
  /// again, or null.
  Value carrier(BufferAliases::Index allocation) const;
  /// An alias that takes the buffer out of `region`, which is around the
  /// allocation, or null.
  Value aliasAfter(BufferAliases::Index allocation, Region &region) const;

  /// Whether `op` may run more than once each time that `region` is entered.
  bool repeatsIn(Operation *op, Region &region);

private:
  void number();
  void number(Region &region);
  unsigned position(Value value) const;

  struct BlockInfo {
    unsigned position = 0;
    bool isInCycle = false;
  };

  /// One of `BufferAliases::merges` that an alias flows into, or null.
  struct ReachedMerge {
    Value merge;

    bool join(ReachedMerge other) {
      if (merge || !other.merge)
        return false;
      merge = other.merge;
      return true;
    }
  };

  Operation *root;
  const BufferAliases &aliases;
  unsigned lastPosition = 0;
  /// Where each op ends.
  SideTable<Operation *, unsigned> opPositions;
  SideTable<Block *, BlockInfo> blocks;
  /// The first and last merge, by position, that each alias flows into.
  Solver<Value, ReachedMerge> earliest, latest;
};

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_BUFFER_LIFETIMES_H
