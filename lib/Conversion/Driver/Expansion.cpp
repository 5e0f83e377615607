//===- Expansion.cpp - The walk that expands ops --------------------------===//

#include "cairn/Conversion/Expansion.h"

#include "IR/Core/ContextImpl.h"
#include "IR/Core/Parallel.h"
#include "cairn/Rewrite/GreedyDriver.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

const char OpExpansion::id = 0;

/// Collects the isolated ops that it meets, and does not enter them.
static LogicalResult expandInside(Operation *parent,
                                  function_ref<Expanded(Operation *)> expand,
                                  SmallVectorImpl<Operation *> &isolated) {
  for (Region &region : parent->regions()) {
    for (Block &block : region) {
      for (Operation *op = block.frontOrNull(); op;) {
        Operation *before = op->prev();
        Expanded result = expand(op);
        if (result == Expanded::Failed)
          return failure();
        if (result == Expanded::Yes) {
          op = before ? before->next() : block.frontOrNull();
          continue;
        }
        if (op->hasTrait(Trait::IsolatedFromAbove))
          isolated.push_back(op);
        else if (op->numRegions() != 0 &&
                 failed(expandInside(op, expand, isolated)))
          return failure();
        op = op->next();
      }
    }
  }
  return success();
}

LogicalResult cairn::expandOps(Operation *root,
                               function_ref<Expanded(Operation *)> expand) {
  SmallVector<Operation *> isolated;
  if (failed(expandInside(root, expand, isolated)))
    return failure();
  return parallelForEach(root->context(), isolated,
                         [&](Operation *op) { return expandOps(op, expand); });
}

LogicalResult cairn::runExpansion(Operation *root, StringRef name,
                                  function_ref<bool(Operation *)> isOffered,
                                  function_ref<Expanded(Operation *)> expand) {
  std::atomic<bool> hasChanged = false;
  if (failed(expandOps(root, [&](Operation *op) {
        if (!isOffered(op))
          return Expanded::No;
        NamedRewrite rewrite(op, name, NamedRewrite::Required);
        Expanded result = expand(op);
        if (result == Expanded::Yes)
          hasChanged = true;
        return result;
      })))
    return failure();
  if (!hasChanged)
    return success();
  // MLIR's passes of this kind fold as they go.
  PatternSet folds = PatternSet::canonical(root->context());
  folds.removeIf([](StringRef) { return true; });
  return applyPatternsGreedily(
      root, folds, {.regionSimplification = RegionSimplification::Disabled});
}

static Expanded applyExpansion(Operation *op) {
  const auto *expansion = op->interface<OpExpansion>();
  if (!expansion)
    return Expanded::No;
  NamedRewrite rewrite(op, expansion->name, NamedRewrite::Required);
  return expansion->expand(op);
}

LogicalResult cairn::applyExpansions(Operation *isolated) {
  SmallVector<Operation *> notEntered;
  return expandInside(isolated, applyExpansion, notEntered);
}

bool cairn::mayHaveExpansions(Context &context) {
  return llvm::any_of(context.impl().registeredKinds, [](const auto &entry) {
    return entry.second->findInterface(&OpExpansion::id) != nullptr;
  });
}
