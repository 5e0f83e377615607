//===- Body.cpp - The part of the IR that one isolated op holds -----------===//

#include "Analysis/Body.h"

#include "IR/Core/Parallel.h"
#include "cairn/Dialect/LLVM/Ops.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;

static void findAllocations(Operation *op, SmallVectorImpl<Allocation> &found) {
  forEachEffect(op, [&](const Effect &effect) {
    bool isOnStack = effect.kind == EffectKind::AllocStack;
    if ((isOnStack || effect.kind == EffectKind::AllocHeap) && effect.value)
      found.push_back({effect.value, isOnStack});
  });
}

static bool isEffectful(Operation *op) {
  TraitSet traits = op->kind().traits();
  return !traits.hasAny({Trait::KnownEffects, Trait::RecursiveEffects}) ||
         traits.hasAny(
             {Trait::Call, Trait::Symbol, Trait::IsolatedFromAbove}) ||
         listsEffect(op, EffectKind::Write, EffectKind::Free) ||
         (!op->definition()->effects.empty() &&
          op->interface<ComputedEffects>());
}

Body::Body(Operation *root) : root(root) {
  for (Region &region : root->regions()) {
    forEachOpInBody(region, [&](Operation *op) {
      if (isEffectful(op))
        effectfulOps.push_back(op);
      if (!op->isRegistered()) {
        hasUnknownBranches |= op->numSuccessors() != 0;
        return;
      }
      restoresStack |= isa<LLVM::StackRestoreOp>(op);
      if (listsEffect(op, EffectKind::AllocHeap, EffectKind::AllocStack))
        findAllocations(op, allocations);
      if (op->hasTrait(Trait::IsolatedFromAbove))
        isolatedOps.push_back(op);
      else if (op->numSuccessors() != 0 || op->interface<Forwarding>())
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
