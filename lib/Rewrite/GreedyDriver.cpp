//===- GreedyDriver.cpp - Applies patterns to a fixed point ---------------===//

#include "cairn/Rewrite/GreedyDriver.h"
#include "IR/Core/Parallel.h"
#include "IR/Verify/DominatorTree.h"
#include "Rewrite/ConstantPool.h"
#include "Rewrite/Folder.h"
#include "Rewrite/RegionCleanup.h"
#include "Rewrite/Worklist.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/StringExtras.h"

using namespace cairn;

/// A round that takes more rewrites than this is going in circles.
static uint64_t runawayLimit(uint64_t numOps) { return 1000 + 100 * numOps; }

namespace {

/// Works on one isolated op, apart from the isolated ops inside it.
class Driver {
public:
  Driver(Operation *root, const PatternSet &patterns,
         const GreedyOptions &options)
      : root(root), patterns(patterns), options(options), worklist(root) {}

  /// Returns whether it reached the fixed point.
  bool run();
  LogicalResult reportDivergence();
  /// The isolated ops directly inside, as `run` left them.
  SmallVector<Operation *> takeIsolated() { return std::move(isolated); }

private:
  void scan(bool poolConstants);
  void scan(Region &region, ConstantPool *pool);
  bool drainWorklist();
  StringRef rewrite(Operation *op);
  void simplifyRegions(Operation *op);

  Operation *root;
  const PatternSet &patterns;
  const GreedyOptions &options;
  Worklist worklist;

  // What the latest scan found.
  std::vector<Operation *> seeds;
  SmallVector<Operation *> isolated;
  bool hasComplexRegion = false;
  bool poolsConstants = true;

  /// The names of the latest rewrites, in a ring.
  std::array<StringRef, 32> recent;
  uint64_t numRewrites = 0;
};

} // namespace

/// In other regions, erasing dead ops one by one finds all that is dead.
static bool isComplex(const Region &region) {
  return !region.empty() && (!region.hasOneBlock() || isGraphRegion(region));
}

void Driver::scan(Region &region, ConstantPool *pool) {
  if (region.empty())
    return;
  if (isComplex(region)) {
    hasComplexRegion = true;
    // Patterns cannot rely on dominance where control never goes.
    if (poolsConstants)
      eraseUnreachableBlocks(region);
  }
  std::unique_ptr<ConstantPool> ownPool;
  if (poolsConstants &&
      (!pool || region.parentOp()->mayHaveTrait(Trait::IsolatedFromAbove))) {
    ownPool = std::make_unique<ConstantPool>(region.front());
    pool = ownPool.get();
  }

  for (Block &block : region)
    for (Operation *next = block.frontOrNull(); next;) {
      Operation *op = std::exchange(next, next->next());
      if (pool && op->hasTrait(Trait::ConstantLike) && !pool->add(op))
        continue;
      if (options.topDown)
        seeds.push_back(op);
      if (op->hasTrait(Trait::IsolatedFromAbove))
        isolated.push_back(op);
      else
        for (Region &nested : op->regions())
          scan(nested, pool);
      if (!options.topDown)
        seeds.push_back(op);
    }
}

/// Lists the ops to visit, and on the way tidies blocks and constants.
void Driver::scan(bool poolConstants) {
  seeds.clear();
  isolated.clear();
  hasComplexRegion = false;
  poolsConstants = poolConstants;
  worklist.setPaused(true);
  for (Region &region : root->regions())
    scan(region, nullptr);
  worklist.setPaused(false);
  if (options.topDown)
    std::reverse(seeds.begin(), seeds.end());
}

/// Returns the name of what changed the IR, if anything did.
StringRef Driver::rewrite(Operation *op) {
  if (isTriviallyDead(op))
    if (NamedRewrite rewrite{op, "erase-dead-op"}) {
      op->erase();
      return "erase-dead-op";
    }

  const PatternSet::Entry *entry = patterns.find(op->definition());
  if (foldOp(op, entry))
    return "fold";
  if (!entry)
    return {};

  uint64_t before = worklist.numChanges();
  for (const Pattern &pattern : entry->patterns) {
    if (NamedRewrite rewrite{op, pattern.name})
      pattern.apply(op);
    if (worklist.numChanges() != before)
      return pattern.name;
  }
  return {};
}

/// Returns false if the patterns ran away.
bool Driver::drainWorklist() {
  uint64_t limit = runawayLimit(seeds.size());
  worklist.reset(std::move(seeds));
  seeds = {};
  int64_t numPatternsApplied = 0;
  while (numPatternsApplied != options.maxRewrites) {
    Operation *op = worklist.pop();
    if (!op)
      break;
    StringRef name = rewrite(op);
    if (name.empty())
      continue;
    recent[numRewrites++ % recent.size()] = name;
    numPatternsApplied += name != "fold" && name != "erase-dead-op";
    if (--limit == 0)
      return false;
  }
  return true;
}

void Driver::simplifyRegions(Operation *op) {
  for (Region &region : op->regions()) {
    eraseUnreachableBlocks(region);
    for (Block &block : region)
      for (Operation &nested : block)
        if (nested.numRegions() != 0 &&
            !nested.hasTrait(Trait::IsolatedFromAbove))
          simplifyRegions(&nested);
    if (!isComplex(region))
      continue;
    eraseDeadValues(region);
    if (options.regionSimplification == RegionSimplification::Aggressive) {
      mergeIdenticalBlocks(region);
      forwardUniformArguments(region);
    }
  }
}

bool Driver::run() {
  for (int64_t round = 0; round != options.maxIterations; ++round) {
    scan(/*poolConstants=*/true);
    uint64_t before = worklist.numChanges();
    if (!drainWorklist())
      break;
    if (hasComplexRegion &&
        options.regionSimplification != RegionSimplification::Disabled) {
      worklist.setPaused(true);
      simplifyRegions(root);
    }
    if (worklist.numChanges() == before)
      return true;
  }
  scan(/*poolConstants=*/false);
  return false;
}

LogicalResult Driver::reportDivergence() {
  SmallVector<StringRef> names(recent.begin(), recent.end());
  llvm::erase(names, "");
  llvm::sort(names);
  names.erase(llvm::unique(names), names.end());

  InFlightDiagnostic error = root->emitError();
  error << "rewriting did not converge";
  if (!names.empty())
    error << "; the last rewrites were: " << llvm::join(names, ", ");
  return error;
}

LogicalResult cairn::applyPatternsGreedily(Operation *root,
                                           const PatternSet &patterns,
                                           const GreedyOptions &options) {
  if (root->numRegions() == 0)
    return success();
  SmallVector<Operation *> isolated;
  {
    // Its listener must be gone before threads can start.
    Driver driver(root, patterns, options);
    if (!driver.run() && options.mustConverge)
      return driver.reportDivergence();
    isolated = driver.takeIsolated();
  }
  return parallelForEach(root->context(), isolated, [&](Operation *op) {
    return applyPatternsGreedily(op, patterns, options);
  });
}
