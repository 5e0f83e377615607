//===- Body.h - The part of the IR that one isolated op holds -------------===//
//
// Buffers cannot cross into an op that is isolated from above, so each such op
// is analysed by itself, and siblings in parallel. One cheap walk finds the few
// ops that the analyses start from; with no allocation, that is all the cost.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_BODY_H
#define CAIRN_LIB_ANALYSIS_BODY_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// Visits the ops in `region` in the order of the text, each before those
/// inside it. Isolated ops are visited but not entered.
template <typename Visitor>
void forEachOpInBody(Region &region, Visitor &&visit) {
  for (Block &block : region) {
    for (Operation &op : block) {
      visit(&op);
      if (op.numRegions() != 0 && !op.hasTrait(Trait::IsolatedFromAbove))
        for (Region &nested : op.regions())
          forEachOpInBody(nested, visit);
    }
  }
}

struct Allocation {
  Value buffer;
  bool isOnStack;
};

/// What is in `root`, short of nested isolated ops. Lists are in text order.
struct Body {
  explicit Body(Operation *root);

  Operation *root;
  SmallVector<Allocation> allocations;
  /// The branches, and the other ops that may pass values on.
  SmallVector<Operation *> forwarders;
  SmallVector<Operation *> isolatedOps;
  /// The ops that may matter even if their results are unused: those that may
  /// write or free, or whose effects are unknown; symbols; and isolated ops.
  SmallVector<Operation *> effectfulOps;
  bool hasUnknownBranches = false;
  /// Whether some op may free allocas before their scope ends.
  bool restoresStack = false;
};

/// Calls `work` on the body of `root` and of each isolated op in it, innermost
/// first and in parallel, if it has allocations.
void forEachBodyWithAllocations(Operation *root,
                                function_ref<void(const Body &)> work);

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_BODY_H
