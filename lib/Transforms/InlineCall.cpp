//===- InlineCall.cpp - Replaces one call by its callee's body ------------===//

#include "Transforms/InlineCall.h"
#include "Transforms/AllocationScopes.h"
#include "cairn/Dialect/CF/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Support/Limits.h"

using namespace cairn;

void InlineProfile::scan(Operation *op, unsigned level) {
  ++numOps;
  depth = std::max(depth, level);
  // We can keep the lifetime of no other kind of stack allocation.
  EffectSummary effects = summarizeOwnEffects(op);
  bool pinsFrame = !effects.isUnknown() &&
                   effects.has(EffectKind::AllocStack) &&
                   !isa<memref::AllocaOp>(op);
  bool isForeignReturn =
      level == 1 && op->hasTrait(Trait::ReturnLike) && !isa<func::ReturnOp>(op);
  // Functions inside are in no call graph, so they could be recursive.
  if (!op->isRegistered() || op->hasTrait(Trait::Function) || pinsFrame ||
      isForeignReturn)
    isMovable = false;
  if (op->numOperands() != 0 && op->kind().dialectName() == "affine")
    needsAffineScope = true;

  for (Region &region : op->regions())
    for (Block &block : region)
      for (Operation &nested : block)
        scan(&nested, level + 1);
}

static bool returnsFromEntry(func::FuncOp function) {
  return function.body().hasOneBlock() &&
         isa<func::ReturnOp>(function.body().front().back());
}

InlineProfile::InlineProfile(func::FuncOp function) {
  isMovable = !function.body().empty() && !function->attr("no_inline");
  isStraightLine = returnsFromEntry(function);
  for (Block &block : function.body())
    for (Operation &op : block)
      scan(&op, 1);
}

static bool allowsSeveralBlocks(const Region &region) {
  Operation *op = region.parentOp();
  ArrayRef<RegionDef> defs = op->definition()->regions;
  const RegionDef &def =
      defs[std::min<size_t>(region.index(), defs.size() - 1)];
  return def.maxBlocks > 1 && !op->hasTrait(Trait::SingleBlock) &&
         !op->definition()->implicitTerminator;
}

bool InlineProfile::allows(func::CallOp call) const {
  Operation *parent = call->parentOp();
  if (!isMovable || call->attr("no_inline") ||
      parent->mayHaveTrait(Trait::GraphRegions) ||
      (needsAffineScope && !parent->hasTrait(Trait::AffineScope)) ||
      (!isStraightLine && !allowsSeveralBlocks(*call->parentRegion())))
    return false;
  unsigned total = depth;
  for (; parent; parent = parent->parentOp())
    ++total;
  return total <= limits::maxNestingDepth;
}

/// Records the call in the locations of a copied block, and lists its calls.
static void adopt(Block &block, Location callSite,
                  SmallVectorImpl<func::CallOp> &exposed) {
  Context &context = block.context();
  for (Value argument : block.arguments())
    cast<BlockArgument>(argument).setLocation(
        Location::callSite(context, argument.location(), callSite));
  for (Operation &op : block) {
    op.setLocation(Location::callSite(context, op.location(), callSite));
    if (auto call = dyn_cast<func::CallOp>(op))
      exposed.push_back(call);
    if (!op.hasTrait(Trait::IsolatedFromAbove))
      for (Region &region : op.regions())
        for (Block &nested : region)
          adopt(nested, callSite, exposed);
  }
}

void cairn::inlineCall(func::CallOp call, func::FuncOp callee,
                       bool callerMayRecurse,
                       SmallVectorImpl<func::CallOp> &exposed) {
  InlinedAllocas allocas(call, callee, callerMayRecurse);
  IRMapping mapping;
  mapping.map(callee.body().arguments(), call->operands());

  // The copy goes between the call's block and the one that follows it.
  Block *head = call->block();
  bool isStraightLine = returnsFromEntry(callee);
  Block *tail = isStraightLine ? head->next() : head->splitBefore(call);
  callee.body().cloneInto(*head->parent(), tail, mapping);
  for (Block *block = head->next(); block != tail; block = block->next())
    adopt(*block, call.location(), exposed);

  SmallVector<Value, 6> results;
  if (isStraightLine) {
    Operation *exit = &head->next()->back();
    results = exit->operands().vec();
    exit->erase();
    head->next()->inlineInto(*head, call, {});
  } else {
    tail->addArguments(call->resultTypes(), call.location());
    results = tail->arguments().vec();
    for (Block *block = head->next(); block != tail; block = block->next())
      if (auto exit = dyn_cast<func::ReturnOp>(block->back())) {
        Builder(exit).create(cf::BranchOp::definition, {}, exit->operands(), {},
                             tail);
        exit.erase();
      }
    head->next()->inlineInto(*head, nullptr, {});
  }
  call.replaceWith(results);
  allocas.moveToSlots(mapping);
}
