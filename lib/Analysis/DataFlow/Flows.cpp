//===- Flows.cpp - Which operands become which values ---------------------===//

#include "Analysis/DataFlow/Flows.h"

#include "cairn/Interfaces/ControlFlow.h"

using namespace cairn;

/// Whether an op that we do not know may give `target` any value that it likes.
static bool hasUnknownSource(Value target, DenseMap<Block *, bool> &cache) {
  Block *block = target.parentBlock();
  if (target.definingOp() || block->isEntry())
    return false;
  auto [entry, isNew] = cache.try_emplace(block);
  if (isNew)
    entry->second = llvm::any_of(block->uses(), [](BlockOperand &edge) {
      return !edge.owner()->isRegistered();
    });
  return entry->second;
}

Flows::Flows(const Body &body, bool onlyMemRefs) : edges(1) {
  DenseMap<Block *, bool> unknownEdges;
  for (Operation *op : body.forwarders) {
    forEachFlow(op, [&](OpOperand &source, Value target) {
      if (onlyMemRefs && !isa<BaseMemRefType>(target.type()))
        return;
      if (body.hasUnknownBranches && hasUnknownSource(target, unknownEdges))
        return;
      unsigned index = edges.size();
      edges.push_back({&source, target,
                       std::exchange(lastOutOf[&source], index),
                       std::exchange(lastInto[target], index)});
    });
  }
}
