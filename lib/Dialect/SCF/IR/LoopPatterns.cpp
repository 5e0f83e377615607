//===- LoopPatterns.cpp - Simplifying sequential loops --------------------===//
//
// Patterns for `scf.for` and `scf.while`.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/SCF/IR/Rewrites.h"

using namespace cairn;
using namespace cairn::scf;

//===----------------------------------------------------------------------===//
// scf.for
//===----------------------------------------------------------------------===//

static void removeTrivialLoop(ForOp loop) {
  std::optional<uint64_t> trips = constantTripCount(
      loop.lowerBound(), loop.upperBound(), loop.step(), !loop.unsignedCmp());
  if (!trips)
    return;
  if (*trips == 0)
    return loop.replaceWith(loop.initArgs());
  if (*trips == 1 && !ownsStackBuffers(loop)) {
    SmallVector<Value> arguments = {loop.lowerBound()};
    llvm::append_range(arguments, loop.initArgs());
    return replaceWithRegion(loop, loop.body(), arguments);
  }
  ValueRange yielded = terminatorOf(loop.body())->operands();
  if (loop.body().front().hasOneOp() &&
      llvm::none_of(yielded,
                    [&](Value value) { return isDefinedInside(value, loop); }))
    loop.replaceWith(yielded);
}

//===----------------------------------------------------------------------===//
// scf.while
//===----------------------------------------------------------------------===//

/// The second region only runs if the condition was true.
static void propagateLoopCondition(WhileOp loop) {
  ConditionOp condition = conditionOf(loop);
  Builder builder(loop);
  Value truth;
  for (auto [value, argument] :
       llvm::zip_equal(condition.args(), loop.after().arguments())) {
    if (value != condition.condition() || !argument.hasUses())
      continue;
    if (!truth)
      truth = arith::createInt(builder, value.type(), 1);
    argument.replaceAllUsesWith(truth);
  }
}

/// What `second` gives if `first` holds of the same operands.
static std::optional<bool> impliedResult(arith::CmpIPredicate first,
                                         arith::CmpIPredicate second) {
  using enum arith::CmpIPredicate;
  if (first == second)
    return true;
  for (auto [one, opposite] :
       {std::pair(eq, ne), std::pair(slt, sge), std::pair(sle, sgt),
        std::pair(ult, uge), std::pair(ule, ugt)})
    if ((first == one && second == opposite) ||
        (first == opposite && second == one))
      return false;
  return std::nullopt;
}

/// Decides comparisons in the second region that repeat the condition.
static void reuseComparison(WhileOp loop) {
  ConditionOp condition = conditionOf(loop);
  auto test = condition.condition().definingOp<arith::CmpIOp>();
  if (!test)
    return;
  for (auto [value, argument] :
       llvm::zip_equal(condition.args(), loop.after().arguments()))
    for (unsigned side : {0, 1}) {
      if (value != test->operand(side))
        continue;
      for (OpOperand &use : llvm::make_early_inc_range(argument.uses())) {
        auto again = dyn_cast<arith::CmpIOp>(use.owner());
        if (!again || use.index() != side ||
            again->operand(1 - side) != test->operand(1 - side))
          continue;
        std::optional<bool> result =
            impliedResult(test.predicate(), again.predicate());
        Builder builder(loop);
        if (result)
          again.replaceWith(arith::createInt(builder, again.type(), *result));
      }
    }
}

/// Where the condition passes on the arguments shuffled, keeps them in order.
static void alignArguments(WhileOp loop) {
  ConditionOp condition = conditionOf(loop);
  ValueRange arguments = loop.before().arguments();
  SmallVector<Value, 6> passed = condition.args().vec();
  if (passed.size() != arguments.size() || arguments == ValueRange(passed))
    return;
  DenseSet<Value> missing(arguments.begin(), arguments.end());
  if (!llvm::all_of(passed, [&](Value value) { return missing.erase(value); }))
    return;

  condition.setArgs(arguments);
  Block &after = loop.after().front();
  after.addArguments(arguments.types(), loop.location());
  Operation *aligned = moveToNewOp(loop, arguments.types());
  SmallVector<Value> results;
  for (auto [position, value] : llvm::enumerate(passed)) {
    after.argument(position).replaceAllUsesWith(
        after.argument(passed.size() + value.index()));
    results.push_back(aligned->result(value.index()));
  }
  after.eraseArguments(0, passed.size());
  loop.replaceWith(results);
}

/// What is done last in the first region, and only if the loop goes on, can be
/// done first in the second.
static void sinkGuardedWork(WhileOp loop) {
  ConditionOp condition = conditionOf(loop);
  auto guard = dyn_cast_if_present<IfOp>(condition->prev());
  if (!guard || guard.condition() != condition.condition() ||
      (!guard.elseRegion().empty() && !guard.elseRegion().front().hasOneOp()))
    return;

  Block &after = loop.after().front();
  Operation *thenYield = terminatorOf(guard.thenRegion());
  SmallVector<OpOperand *> captures;
  for (Operation &op : guard.thenRegion().front())
    op.walk([&](Operation *nested) {
      for (OpOperand &use : nested->opOperands())
        if (use.get().parentRegion() == &loop.before())
          captures.push_back(&use);
    });
  SmallVector<Value> captured;
  for (OpOperand *use : captures)
    captured.push_back(use->get());
  if (mayUseAsSymbols(guard, captured))
    return;

  SmallVector<Value, 6> passed = condition.args().vec();
  DenseMap<Value, Value> forwarded;
  for (OpOperand *use : captures) {
    Value &argument = forwarded[use->get()];
    if (!argument) {
      passed.push_back(use->get());
      argument = after.addArgument(use->get().type(), use->get().location());
    }
    use->set(argument);
  }

  // The loop's results come from the else arm, and the second region's
  // arguments from the other.
  for (auto [value, argument] : llvm::zip_equal(passed, after.arguments())) {
    if (value.definingOp() != guard)
      continue;
    argument.replaceAllUsesWith(thenYield->operand(value.index()));
    value = terminatorOf(guard.elseRegion())->operand(value.index());
  }
  condition.setArgs(passed);
  thenYield->erase();
  guard.thenRegion().front().inlineInto(after, &after.front(), {});
  guard.erase();
  Operation *wider = moveToNewOp(loop, after.argumentTypes());
  loop.replaceWith(wider->results().take_front(loop->numResults()));
}

void scf::addLoopPatterns(PatternSet &patterns) {
  patterns.add<removeTrivialLoop>("remove-trivial-loop");
  patterns.add<propagateLoopCondition>("propagate-condition");
  patterns.add<reuseComparison>("reuse-loop-comparison");
  patterns.add<alignArguments>("align-while-arguments");
  patterns.add<sinkGuardedWork>("sink-guarded-work");
}
