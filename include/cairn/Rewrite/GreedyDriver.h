//===- GreedyDriver.h - Applies patterns to a fixed point -----------------===//
//
// Each round visits every op: it erases dead ones, hoists and merges constants,
// folds, and applies patterns, revisiting whatever a change may have affected.
// Rounds repeat until one changes nothing. The driver learns of changes only by
// listening.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_REWRITE_GREEDYDRIVER_H
#define CAIRN_REWRITE_GREEDYDRIVER_H

#include "cairn/Rewrite/PatternSet.h"

namespace cairn {

enum class RegionSimplification : uint8_t {
  /// Only blocks that cannot be reached are erased.
  Disabled,
  /// Also block arguments and cycles of ops that nothing depends on.
  Normal,
  /// Also merges blocks that do the same.
  Aggressive,
};

struct GreedyOptions {
  bool topDown = true;
  RegionSimplification regionSimplification = RegionSimplification::Normal;
  /// A negative number means no limit, on rounds and on rewrites in a round.
  /// Patterns that undo each other are stopped even so.
  int64_t maxIterations = 10;
  int64_t maxRewrites = -1;
  /// Whether it is an error to stop before the fixed point.
  bool mustConverge = false;
};

/// Rewrites all that is inside `root`, which is isolated from above. Isolated
/// ops inside it may be worked on in parallel.
LogicalResult applyPatternsGreedily(Operation *root, const PatternSet &patterns,
                                    const GreedyOptions &options = {});

} // namespace cairn

#endif // CAIRN_REWRITE_GREEDYDRIVER_H
