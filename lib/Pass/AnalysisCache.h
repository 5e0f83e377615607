//===- AnalysisCache.h - Analyses that outlast a pass ---------------------===//
//
// A pass does not say what it preserves. The cache listens to each op that it
// has analyses of, and drops them at the first change.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_PASS_ANALYSISCACHE_H
#define CAIRN_LIB_PASS_ANALYSISCACHE_H

#include "cairn/IR/Operation.h"

#include <atomic>
#include <memory>
#include <mutex>

namespace cairn::detail {

/// Threads may use it at once, each for ops of its own.
class AnalysisCache {
public:
  using Compute = std::shared_ptr<void> (*)(Operation *);

  AnalysisCache();
  ~AnalysisCache();

  /// `analysisId` is an address that stands for `compute`.
  std::shared_ptr<void> get(const void *analysisId, Operation *op,
                            Compute compute);

  /// Stops listening to `op` if it has changed, as a listener slows changes to
  /// it and keeps threads out of it.
  void releaseIfStale(Operation *op);
  void clear();

private:
  class Entry;

  std::mutex mutex;
  /// Spares the lock to pipelines that ask for no analysis.
  std::atomic<bool> isUsed = false;
  /// By the op's id, which unlike its address is never used again.
  DenseMap<uint64_t, std::unique_ptr<Entry>> entries;
};

} // namespace cairn::detail

#endif // CAIRN_LIB_PASS_ANALYSISCACHE_H
