//===- AnalysisCache.h - Analyses that outlast a pass ---------------------===//
//
// A pass does not say what it preserves. The mutation path bumps the revision
// of each isolated op that it touches, and an entry holds while that stands
// still.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_PASS_ANALYSISCACHE_H
#define CAIRN_LIB_PASS_ANALYSISCACHE_H

#include "cairn/IR/Operation.h"

#include <memory>
#include <mutex>

namespace cairn::detail {

class AnalysisCache {
public:
  using Compute = std::shared_ptr<void> (*)(Operation *);

  /// Thread-safe. `analysisId` is an address that stands for `compute`.
  std::shared_ptr<void> get(const void *analysisId, Operation *op,
                            Compute compute);

private:
  struct Entry {
    std::shared_ptr<void> analysis;
    uint64_t revision = 0;
  };

  std::mutex mutex;
  /// By the op's id, which unlike its address is never used again.
  DenseMap<std::pair<const void *, uint64_t>, Entry> entries;
};

} // namespace cairn::detail

#endif // CAIRN_LIB_PASS_ANALYSISCACHE_H
