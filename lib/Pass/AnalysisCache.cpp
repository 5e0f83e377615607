//===- AnalysisCache.cpp - Analyses that outlast a pass -------------------===//

#include "Pass/AnalysisCache.h"

using namespace cairn;

std::shared_ptr<void> detail::AnalysisCache::get(const void *analysisId,
                                                 Operation *op,
                                                 Compute compute) {
  assert(op->hasTrait(Trait::IsolatedFromAbove) && "only these have revisions");
  std::pair key(analysisId, op->id());
  uint64_t revision = op->revision();
  std::unique_lock lock(mutex);
  if (Entry entry = entries.lookup(key);
      entry.analysis && entry.revision == revision)
    return entry.analysis;

  // Other threads have other ops to analyse meanwhile.
  lock.unlock();
  std::shared_ptr<void> analysis = compute(op);
  lock.lock();
  entries[key] = {analysis, revision};
  return analysis;
}
