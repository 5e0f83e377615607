//===- CSE.cpp - The cse pass ---------------------------------------------===//
//
// Walks each region down its dominator tree, with a table of the ops whose
// results are available. An op that reads memory is available only within its
// *epoch*, which ends with the block or at the next op that may write.
//
//===----------------------------------------------------------------------===//

#include "IR/Core/Lookahead.h"
#include "IR/Core/Parallel.h"
#include "IR/Verify/DominatorTree.h"
#include "Rewrite/OpEquivalence.h"
#include "Transforms/TransformPasses.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

namespace {

/// A hash table whose entries leave in the reverse of the order they came in.
class AvailableOps {
public:
  /// Returns an equivalent op of the same epoch, or adds `op` and returns null.
  Operation *findOrAdd(Operation *op, uint32_t epoch);

  uint32_t size() const { return entries.size(); }
  /// Drops the entries that were added since the table had this size.
  void truncate(uint32_t size);
  /// Hides the first `count` entries, and returns how many were hidden before.
  uint32_t hide(uint32_t count) { return std::exchange(numHidden, count); }

private:
  struct Entry {
    Operation *op;
    uint32_t hash;
    uint32_t epoch;
    /// The entry before it in its bucket. Links count from one.
    uint32_t previous;
  };

  uint32_t &bucket(uint32_t hash) {
    return buckets[hash & (buckets.size() - 1)];
  }

  SmallVector<Entry, 64> entries;
  SmallVector<uint32_t, 128> buckets = SmallVector<uint32_t, 128>(128);
  uint32_t numHidden = 0;
};

/// Works on one isolated op, apart from the isolated ops inside it.
class Eliminator {
public:
  /// Returns the effects of the ops that were in the regions.
  EffectSummary visitRegions(Operation *op);

  SmallVector<Operation *> isolated;
  uint64_t numMerged = 0;
  uint64_t numErased = 0;

private:
  EffectSummary visitBranchingRegion(Region &region);
  EffectSummary visitBlock(Block &block);
  void simplify(Operation *op, EffectSummary effects, uint32_t epoch);

  AvailableOps available;
  uint32_t lastEpoch = 0;
};

} // namespace

Operation *AvailableOps::findOrAdd(Operation *op, uint32_t epoch) {
  uint32_t hash = uint32_t(hashForEquivalence(op)) + epoch;
  for (uint32_t link = bucket(hash); link > numHidden;
       link = entries[link - 1].previous) {
    const Entry &entry = entries[link - 1];
    if (entry.hash == hash && entry.epoch == epoch &&
        areEquivalent(entry.op, op))
      return entry.op;
  }

  if (entries.size() * 2 > buckets.size()) {
    buckets.assign(buckets.size() * 4, 0);
    for (uint32_t i = 0, e = size(); i != e; ++i)
      entries[i].previous = std::exchange(bucket(entries[i].hash), i + 1);
  }
  entries.push_back({op, hash, epoch, bucket(hash)});
  bucket(hash) = size();
  return nullptr;
}

void AvailableOps::truncate(uint32_t size) {
  while (entries.size() > size) {
    Entry entry = entries.pop_back_val();
    bucket(entry.hash) = entry.previous;
  }
}

void Eliminator::simplify(Operation *op, EffectSummary effects,
                          uint32_t epoch) {
  if (isTriviallyDead(op)) {
    if (NamedRewrite rewrite{op, "erase-dead-op"}) {
      op->erase();
      ++numErased;
    }
    return;
  }

  bool isRead = effects.hasOnly(EffectKind::Read) && op->numRegions() == 0;
  if (op->numResults() == 0 || op->hasTrait(Trait::Terminator) ||
      (!effects.isNone() && !isRead))
    return;
  Operation *existing = available.findOrAdd(op, isRead ? epoch : 0);
  if (!existing)
    return;
  if (NamedRewrite rewrite{op, "merge-equal-ops"}) {
    if (existing->location().isUnknown())
      existing->setLocation(op->location());
    op->replaceWith(existing);
    ++numMerged;
  }
}

EffectSummary Eliminator::visitBlock(Block &block) {
  EffectSummary total;
  uint32_t epoch = ++lastEpoch;
  Lookahead lookahead;
  for (Operation *next = block.frontOrNull(); next;) {
    Operation *op = std::exchange(next, next->next());
    lookahead.step(op);
    EffectSummary effects = summarizeOwnEffects(op);
    size_t numIsolated = isolated.size();
    if (op->hasTrait(Trait::IsolatedFromAbove)) {
      effects = summarizeEffects(op);
      isolated.push_back(op);
    } else if (op->numRegions() != 0) {
      EffectSummary nested = visitRegions(op);
      if (op->hasTrait(Trait::RecursiveEffects))
        effects.add(nested);
    }

    total.add(effects);
    if (effects.has(EffectKind::Write))
      epoch = ++lastEpoch;
    else if (isolated.size() == numIsolated)
      simplify(op, effects, epoch);
  }
  return total;
}

EffectSummary Eliminator::visitBranchingRegion(Region &region) {
  DominatorTree tree(region);
  EffectSummary effects;
  // Each dominator of the current block, and the table's size before it.
  SmallVector<std::pair<Block *, uint32_t>> path;
  for (Block *block : tree.preOrder()) {
    while (!path.empty() && !tree.dominates(path.back().first, block))
      available.truncate(path.pop_back_val().second);
    path.emplace_back(block, available.size());
    effects.add(visitBlock(*block));
  }
  return effects;
}

EffectSummary Eliminator::visitRegions(Operation *op) {
  uint32_t size = available.size();
  // An op that we do not know may be isolated.
  std::optional<uint32_t> hiddenBefore;
  if (!op->isRegistered())
    hiddenBefore = available.hide(size);

  EffectSummary effects;
  for (Region &region : op->regions()) {
    if (region.hasOneBlock())
      effects.add(visitBlock(region.front()));
    else if (!region.empty())
      effects.add(visitBranchingRegion(region));
    available.truncate(size);
  }
  if (hiddenBefore)
    available.hide(*hiddenBefore);
  return effects;
}

static LogicalResult eliminateIn(PassContext &pass, Operation *root) {
  auto eliminator = std::make_unique<Eliminator>();
  eliminator->visitRegions(root);
  pass.count(CseStatistics::numCsed, eliminator->numMerged);
  pass.count(CseStatistics::numDced, eliminator->numErased);
  return parallelForEach(pass.context(), eliminator->isolated,
                         [&](Operation *op) { return eliminateIn(pass, op); });
}

LogicalResult cairn::runCse(PassContext &pass, const CseOptions &) {
  return eliminateIn(pass, pass.op());
}
