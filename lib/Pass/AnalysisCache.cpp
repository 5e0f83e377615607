//===- AnalysisCache.cpp - Analyses that outlast a pass -------------------===//

#include "Pass/AnalysisCache.h"

#include "cairn/IR/Listener.h"

using namespace cairn;
using detail::AnalysisCache;

/// The analyses of one op.
class AnalysisCache::Entry : public Listener {
public:
  explicit Entry(Operation *op) { attach(op); }

  llvm::SmallDenseMap<const void *, std::shared_ptr<void>, 2> analyses;

private:
  void drop() { analyses.clear(); }

  void opErased(Operation *) override { drop(); }
  void opRemoved(Operation *) override { drop(); }
  void opInserted(Operation *) override { drop(); }
  void opMoved(Operation *, Block *, Operation *) override { drop(); }
  void blockErased(Block *) override { drop(); }
  void blockRemoved(Block *) override { drop(); }
  void blockInserted(Block *) override { drop(); }
  void blockMoved(Block *, Region *, Block *) override { drop(); }
  void argumentErased(BlockArgument) override { drop(); }
  void argumentInserted(BlockArgument) override { drop(); }
  void operandChanged(OpOperand &, Value) override { drop(); }
  void operandsSpliced(Operation *, Span, ValueRange) override { drop(); }
  void successorChanged(BlockOperand &, Block *) override { drop(); }
  void slotChanged(Operation *, unsigned, Attribute) override { drop(); }
  void discardableAttrsChanged(Operation *, DictionaryAttr) override { drop(); }
  void typeChanged(Value, Type) override { drop(); }
  void locationChanged(Operation *, Location) override { drop(); }
  void argumentLocationChanged(BlockArgument, Location) override { drop(); }
};

AnalysisCache::AnalysisCache() = default;
AnalysisCache::~AnalysisCache() = default;

std::shared_ptr<void> AnalysisCache::get(const void *analysisId, Operation *op,
                                         Compute compute) {
  std::unique_lock lock(mutex);
  isUsed = true;
  std::unique_ptr<Entry> &slot = entries[op->id()];
  if (!slot)
    slot = std::make_unique<Entry>(op);
  Entry &entry = *slot;
  // Other threads have other ops to analyse meanwhile.
  lock.unlock();

  std::shared_ptr<void> analysis = entry.analyses.lookup(analysisId);
  if (!analysis) {
    analysis = compute(op);
    entry.analyses[analysisId] = analysis;
  }
  return analysis;
}

void AnalysisCache::releaseIfStale(Operation *op) {
  if (!isUsed)
    return;
  std::scoped_lock lock(mutex);
  auto found = entries.find(op->id());
  if (found != entries.end() && found->second->analyses.empty())
    entries.erase(found);
}

void AnalysisCache::clear() {
  entries.clear();
  isUsed = false;
}
