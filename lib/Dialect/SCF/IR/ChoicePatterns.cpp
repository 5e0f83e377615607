//===- ChoicePatterns.cpp - Simplifying regions that run once -------------===//
//
// Patterns for `scf.if`, `scf.index_switch` and `scf.execute_region`.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/SCF/IR/Branches.h"
#include "Dialect/SCF/IR/Rewrites.h"

using namespace cairn;
using namespace cairn::scf;

/// The `x` of `xori x, true`, or null.
static Value negated(Value condition) {
  auto flip = condition.definingOp<arith::XOrIOp>();
  return flip && constantInt(flip.rhs()).value_or(0) != 0 ? flip.lhs()
                                                          : Value();
}

static bool onlyYields(Region &region) {
  return region.empty() || region.front().hasOneOp();
}

static ValueRange yieldedBy(Region &region) {
  return region.empty() ? ValueRange() : terminatorOf(region)->operands();
}

//===----------------------------------------------------------------------===//
// scf.if
//===----------------------------------------------------------------------===//

static void swapNegatedArms(IfOp op) {
  Value condition = negated(op.condition());
  if (!condition || op.elseRegion().empty())
    return;
  op.setCondition(condition);
  Block &thenBlock = op.thenRegion().front();
  op.elseRegion().front().moveTo(op.thenRegion());
  thenBlock.moveTo(op.elseRegion());
}

/// Makes `first` go on to do what `second` does, and yield what both do.
static void appendArm(Region &first, Region &second) {
  if (second.empty())
    return;
  if (first.empty())
    return first.takeBody(second);
  Operation *firstYield = terminatorOf(first);
  Operation *secondYield = terminatorOf(second);
  second.front().inlineInto(first.front(), firstYield, {});
  firstYield->spliceOperands({firstYield->numOperands(), 0},
                             secondYield->operands());
  secondYield->erase();
}

/// Either may be null.
static bool canJoin(IfOp first, IfOp second) {
  // Adding results rebuilds the op, which for a long row of ifs would add up.
  constexpr unsigned maxResults = 64;
  if (!first || !second ||
      (second->numResults() != 0 && first->numResults() >= maxResults))
    return false;
  return (first.condition() == second.condition() ||
          negated(first.condition()) == second.condition() ||
          negated(second.condition()) == first.condition()) &&
         !mayUseAsSymbols(second, first->results());
}

static void joinAdjacentIfs(IfOp second) {
  auto first = dyn_cast_if_present<IfOp>(second->prev());
  if (!canJoin(first, second))
    return;

  bool isSame = first.condition() == second.condition();
  for (unsigned arm : {0, 1}) {
    Region &later = second->region(isSame ? arm : 1 - arm);
    for (auto [result, value] :
         llvm::zip(first->results(), yieldedBy(first->region(arm))))
      result.replaceUsesIf(value, [&](OpOperand &use) {
        return later.isAncestorOf(use.owner()->parentRegion());
      });
    appendArm(first->region(arm), later);
  }
  first->setDiscardableDict({});
  if (second->numResults() == 0)
    return second.erase();
  SmallVector<Type, 6> types = first->resultTypes().vec();
  llvm::append_range(types, second->resultTypes());
  Operation *joined = moveToNewOp(first, types);
  first.replaceWith(joined->results().take_front(first->numResults()));
  second.replaceWith(joined->results().take_back(second->numResults()));
}

static void joinNestedIfs(IfOp outer) {
  auto inner = dyn_cast<IfOp>(&outer.thenRegion().front().front());
  if (!inner || inner->next() != terminatorOf(outer.thenRegion()) ||
      !onlyYields(outer.elseRegion()) || !onlyYields(inner.elseRegion()))
    return;
  SmallVector<Value, 6> ifTrue = yieldedBy(outer.thenRegion()).vec();
  SmallVector<Value, 6> ifFalse = yieldedBy(outer.elseRegion()).vec();
  // A result of the inner op must not depend on which condition failed. Any
  // other depends on the outer condition alone.
  SmallVector<unsigned> selected;
  for (auto [index, value] : llvm::enumerate(ifTrue)) {
    if (value.definingOp() != inner)
      selected.push_back(index);
    else if (yieldedBy(inner.elseRegion())[value.index()] != ifFalse[index])
      return;
    else
      value = yieldedBy(inner.thenRegion())[value.index()];
  }

  Builder builder(outer);
  // Where the outer condition is false the inner may be poison, and `andi`
  // would pass that on.
  Value never = arith::createInt(builder, outer.condition().type(), 0);
  Value both = arith::SelectOp::create(builder, outer.condition(),
                                       inner.condition(), never)
                   .result();
  auto joined = IfOp::create(builder, outer->resultTypes(), both);
  joined.thenRegion().takeBody(inner.thenRegion());
  terminatorOf(joined.thenRegion())->setOperands(ifTrue);
  if (!ifFalse.empty())
    joined.elseRegion().takeBody(outer.elseRegion());
  SmallVector<Value, 6> results = joined->results().vec();
  builder.setInsertionPoint(joined);
  for (unsigned index : selected)
    results[index] = arith::SelectOp::create(builder, outer.condition(),
                                             ifTrue[index], ifFalse[index])
                         .result();
  outer.replaceWith(results);
}

/// The uses of the condition inside `op`, found from whichever end is cheaper.
static SmallVector<OpOperand *> nestedUsesOfCondition(IfOp op) {
  constexpr unsigned fewUses = 16;
  Value condition = op.condition();
  SmallVector<OpOperand *> uses;
  if (llvm::hasNItemsOrLess(condition.uses(), fewUses)) {
    for (OpOperand &use : condition.uses())
      if (use.owner() != op && op->isAncestorOf(use.owner()))
        uses.push_back(&use);
    return uses;
  }
  // A row of ifs is searched once it is joined, and not each time that it
  // grows.
  if (canJoin(op, dyn_cast_if_present<IfOp>(op->next())))
    return uses;
  op->walk([&](Operation *nested) {
    for (OpOperand &use : nested->opOperands())
      if (use.get() == condition && nested != op)
        uses.push_back(&use);
  });
  return uses;
}

static void propagateCondition(IfOp op) {
  if (constantValue(op.condition()))
    return;
  Builder builder(op);
  Value constants[2];
  for (OpOperand *use : nestedUsesOfCondition(op)) {
    bool truth = op.thenRegion().isAncestorOf(use->owner()->parentRegion());
    if (!constants[truth])
      constants[truth] =
          arith::createInt(builder, op.condition().type(), truth);
    use->set(constants[truth]);
  }
}

/// A choice between values from outside needs no regions.
static void selectOutsideValues(IfOp op) {
  Builder builder(op);
  bool changed = false;
  for (auto [result, ifTrue, ifFalse] :
       llvm::zip(op->results(), yieldedBy(op.thenRegion()),
                 yieldedBy(op.elseRegion()))) {
    if (!result.hasUses() || isDefinedInside(ifTrue, op) ||
        isDefinedInside(ifFalse, op))
      continue;
    result.replaceAllUsesWith(
        ifTrue == ifFalse
            ? ifTrue
            : arith::SelectOp::create(builder, op.condition(), ifTrue, ifFalse)
                  .result());
    changed = true;
  }
  if (changed)
    dropUnusedFlows(op);
}

static void dropEmptyElse(IfOp op) {
  if (op->numResults() == 0 && !op.elseRegion().empty() &&
      onlyYields(op.elseRegion()))
    op.elseRegion().clear();
}

static void takeConstantArm(IfOp op) {
  std::optional<int64_t> condition = constantInt(op.condition());
  if (!condition)
    return;
  Region &arm = *condition != 0 ? op.thenRegion() : op.elseRegion();
  if (arm.empty())
    op.erase();
  else
    replaceWithRegion(op, arm);
}

//===----------------------------------------------------------------------===//
// scf.index_switch and scf.execute_region
//===----------------------------------------------------------------------===//

static void takeConstantCase(IndexSwitchOp op) {
  std::optional<int64_t> value = constantInt(op.arg());
  if (!value)
    return;
  const int64_t *match = llvm::find(op.cases(), *value);
  replaceWithRegion(op, match == op.cases().end()
                            ? op.defaultRegion()
                            : op.caseRegions()[match - op.cases().begin()]);
}

static void inlineSingleBlock(ExecuteRegionOp op) {
  if (!op.noInline() && op.body().hasOneBlock() &&
      isa<YieldOp>(terminatorOf(op.body())))
    replaceWithRegion(op, op.body());
}

/// Whether each block ends in a yield or a branch, so that it can stand
/// anywhere.
static bool canDissolve(ExecuteRegionOp op) {
  return !op.noInline() && op->next() &&
         llvm::all_of(op.body(), [](Block &block) {
           return block.back().isRegistered() ||
                  block.back().numSuccessors() != 0;
         });
}

static void inlineBlocks(ExecuteRegionOp op) {
  Operation *parent = op->parentOp();
  if (!canDissolve(op) ||
      !(parent->hasTrait(Trait::Function) || isa<ExecuteRegionOp>(parent)))
    return;
  // Later ones go first, or the rest of the block would move once for each.
  SmallVector<ExecuteRegionOp> all;
  for (Operation *next = op; next; next = next->next())
    if (auto other = dyn_cast<ExecuteRegionOp>(next);
        other && !other.body().hasOneBlock() && canDissolve(other))
      all.push_back(other);
  for (ExecuteRegionOp other : llvm::reverse(all))
    dissolve(other);
}

void scf::addChoicePatterns(PatternSet &patterns) {
  patterns.add<swapNegatedArms>("swap-negated-arms");
  patterns.add<joinAdjacentIfs>("join-adjacent-ifs");
  patterns.add<joinNestedIfs>("join-nested-ifs");
  patterns.add<propagateCondition>("propagate-condition");
  patterns.add<selectOutsideValues>("select-instead-of-branch");
  patterns.add<dropEmptyElse>("drop-empty-else");
  patterns.add<takeConstantArm>("take-constant-branch");
  patterns.add<takeConstantCase>("take-constant-branch");
  patterns.add<inlineSingleBlock>("inline-execute-region");
  patterns.add<inlineBlocks>("inline-execute-region");
}
