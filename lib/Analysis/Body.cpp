//===- Body.cpp - The part of the IR that one isolated op holds -----------===//

#include "Analysis/Body.h"

#include "IR/Parallel.h"
#include "cairn/Dialect/LLVM/Ops.h"
#include "cairn/Interfaces/ControlFlow.h"

using namespace cairn;

static void findAllocations(Operation *op, SmallVectorImpl<Allocation> &found) {
  for (const EffectDef &effect : op->definition()->effects) {
    bool isOnStack = effect.kind == EffectKind::AllocStack;
    if ((isOnStack || effect.kind == EffectKind::AllocHeap) &&
        effect.group != noIndex)
      for (Value buffer : op->resultGroup(effect.group))
        found.push_back({buffer, isOnStack});
  }
}

Body::Body(Operation *root) : root(root) {
  for (Region &region : root->regions()) {
    forEachOpInBody(region, [&](Operation *op) {
      const OpDef *def = op->definition();
      if (!def) {
        hasUnknownBranches |= op->numSuccessors() != 0;
        return;
      }
      restoresStack |= isa<LLVM::StackRestoreOp>(op);
      if (!def->effects.empty())
        findAllocations(op, allocations);
      if (op->hasTrait(Trait::IsolatedFromAbove))
        isolatedOps.push_back(op);
      else if (op->numSuccessors() != 0 ||
               (!def->interfaces.empty() && op->interface<Forwarding>()))
        forwarders.push_back(op);
    });
  }
}

void cairn::forEachBodyWithAllocations(Operation *root,
                                       function_ref<void(const Body &)> work) {
  Body body(root);
  (void)parallelForEach(root->context(), body.isolatedOps, [&](Operation *op) {
    forEachBodyWithAllocations(op, work);
    return success();
  });
  if (!body.allocations.empty())
    work(body);
}
